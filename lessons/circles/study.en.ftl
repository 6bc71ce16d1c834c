greater = What does it call a hit?
    .question = A program tests `d > r1`, where [distance] is the point’s distance from the centre. Green is about to paint every place that it calls a hit. Where will the green be?
    .reason = Farther away than the radius is outside. If the circle were a button, it would work everywhere except on it.

centre = Where is the centre?
    .question = The coin is about to roll straight left, until it just touches the blue circle. Mark where the coin’s centre will be then.
    .reason = The centre stops short of the rim by the coin’s own radius: 130 + 70 = 200 from the blue centre. From any side it is the same 200.

distance = The distance
    .question = The centre is at ({ $x1 }, { $y1 }) and the point at ({ $x2 }, { $y2 }). What is the distance [distance] between them?
    .hint-1 = [dx] and [dy] are the short sides of a right triangle.
    .hint-2 = Square both, add them, and take the square root.
    .solution = [distance] = √({ $dx-b }² + { $dy }²) = √{ $squares } = { $gap }

reach = From diameters
    .question = In the language Processing, `circle(x, y, size)` takes a diameter. These two were drawn with sizes { $wide1 } and { $wide2 }. They hit when their centres are nearer than what distance?
    .hint-1 = The test uses radii.
    .hint-2 = Halve each size, and add the halves.
    .solution = [reach] = { $wide1 } ÷ 2 + { $wide2 } ÷ 2 = { $reach }

rolling = Hit or miss?
    .question = The radii are { $r1 } and { $r2 }, and the coin rolls closer in each frame. The test is `d < r1 + r2`. Mark each frame as a hit or a miss.
    .hint-1 = Work out [reach] once. It does not change.
    .hint-2 = Look closely at the frame where the two are equal.
    .solution =
        {""}[reach] = { $r1 } + { $r2 } = { $reach }
        In frame { $touch } the distance is exactly { $reach }, and { $reach } < { $reach } is false. So it hits from frame { $after } on.

touch = Just touching
    .question = The blue radius is { $r1 }. Set [r2] so that the two circles just touch, from outside.
    .hint-1 = They touch when the distance equals [reach].
    .hint-2 = Find the distance from [dx] and [dy], and take away the blue radius.
    .solution =
        The distance is √({ $dx }² + { $dy }²) = { $gap }.
        So [r2] = { $gap } − { $r1 } = { $fits }.
    .result = The distance minus the reach is now { $got }; for touching it is 0.

picture = A picture has a corner
    .question = The coin is a picture { $size } pixels square, placed by its top-left corner. The blue circle has centre ({ $x1 }, { $y1 }) and radius { $r1 }. Place the picture so that the coin just touches it on the right, with the centres level.
    .hint-1 = First find where the coin’s centre must be.
    .hint-2 = The corner is one radius, { $r2 }, to the left of that centre and one radius above it.
    .solution =
        The centre must be at ({ $x1 } + { $r1 } + { $r2 }, { $y1 }) = ({ $centre }, { $y1 }).
        Take { $r2 } from each for the corner: ({ $left }, { $top }).

squares = Without the root
    .question = The radii are { $r1 } and { $r2 }. To skip the square root, a program tests `dx*dx + dy*dy < ?`. What number belongs at the `?`
    .hint-1 = The left side is the distance, squared.
    .hint-2 = So square the other side too: add the radii first, then square.
    .solution = ({ $r1 } + { $r2 })² = { $reach }² = { $square }

option-inside = Inside the circle

option-outside = Outside the circle

option-rim = Only on the rim

option-miss = Miss

option-hit = Hit

mistake-diameter = Diameter for radius
    .why = That uses a diameter where a radius belongs, so it reaches too far.

mistake-corner = Corner for centre
    .why = The corner is where the centre should be. A picture is placed by its corner, but distances are between centres.

mistake-one-radius = Only one radius
    .why = That counts only one radius, as if the other circle were a point. Both radii reach along the line.

mistake-unsquared = Squared against unsquared
    .why = That is what comparing a squared distance with a plain [reach] gives: almost nothing hits. Square both sides or neither.

mistake-each-squared = Radii squared separately
    .why = That squares each radius by itself. (r1 + r2)² is more than r1² + r2².

mistake-touching = Touching taken as a hit
    .why = That is the answer for `<=`. With `<`, just touching is a miss.

mistake-sum = dx + dy for the distance
    .why = That takes the distance as across plus down, the long way round. The straight line needs Pythagoras.

mistake-no-root = The root left out
    .why = That is the distance squared. Take its square root.

term-hit-test = Hit test
    .spellings = hit test, collision
    .meaning = A calculation that answers whether two shapes overlap.

term-radius = Radius
    .spellings = radius, radii
    .meaning = The distance from a circle’s centre to its rim: half the diameter.

term-pythagoras = Pythagoras’ theorem
    .spellings = Pythagoras
    .meaning = In a right triangle, the squares of the short sides add up to the square of the long one: dx² + dy² = d².

## The gallery of mistakes

gallery-diameter =
    .seen = The circles hit across a wide gap. The painted region is twice as wide as the right one.
    .cause = The reach is made of diameters. It is an easy slip in Processing, where `ellipse` takes a diameter. How far is it from a centre to its rim?
    .sign = Round things hit while there is still a wide gap between them.
    .remedy = The distance is compared with the two diameters, which is twice too far. The size that draws a circle is often its diameter, so halve it.
gallery-corner =
    .seen = The region has the right size but the wrong place: hits come early on one side and late on the other.
    .cause = The distance is measured between the top-left corners of the two pictures. That works only while the radii are equal. Measure between the centres.
    .sign = Round things hit too early from one side, and too late from the other.
    .remedy = The distance is measured between the top-left corners of the pictures. Add half of each picture’s size, and measure between the centres.
gallery-one-radius =
    .seen = The circles overlap, but nothing happens until the second centre is inside the first circle.
    .cause = This is the test for a point. The second circle has a size too, and it belongs in `reach`.
    .sign = Nothing happens until the centre of one circle is inside the other.
    .remedy = That is the test for a point. Two circles hit when the distance is less than the sum of both radii.
gallery-unsquared =
    .seen = The region has shrunk to a speck at the centre of the first circle.
    .cause = Look at the value of `distance`: it is the square of the distance. Either take the root, or square `reach` as well.
    .sign = Round things hit only when their centres almost meet.
    .remedy = The square of the distance is compared with a plain length. Take the square root, or square the length too.
gallery-touching =
    .seen = These circles only touch, and the code calls it a hit. Anywhere else it is right.
    .cause = The region is wrong only on its border, which is too thin to paint. In this lesson touching is a miss. Look at the sign.
    .sign = Circles that only just touch count as a hit.
    .remedy = With `<=`, a distance equal to the sum of the radii is a hit. Use `<` if touching should be a miss.
gallery-each-squared =
    .seen = The circles sink well into each other before they hit.
    .cause = Comparing squares is sound, but it is the whole reach that must be squared. Is (r1 + r2)² the same as r1² + r2²?
    .sign = Circles overlap a good way before they hit.
    .remedy = r1² + r2² is less than (r1 + r2)². Add the radii first, and then square the sum or compare it with the distance itself.

## Code tasks

code-blank = Fill the blanks
    .question = Replace each `?` to finish the hit test. Circles that only touch are a miss.
    .hint-1 = The distance is the hypotenuse of a triangle with sides `dx` and `dy`.
    .hint-2 = The root is `math.sqrt(…)`. Then ask whether `distance` is less than `reach`.
    .solution = The distance is `math.sqrt(dx * dx + dy * dy)`, and the test is `distance < reach`.
code-whole = From nothing
    .question = Return `True` when the circles overlap, and `False` when they touch or are apart. Any way that works is right.
    .hint-1 = Compare the distance between the centres with the sum of the radii.
    .hint-2 = Find `dx` and `dy`, use Pythagoras, and `return` the comparison.
    .solution = They hit when the distance is less than `r1 + r2`. Comparing the squares of both works too.

## Other conventions, and where code differs

convention-touching = This code counts touching as a hit, as many games do. In this lesson touching is a miss.
convention-corners = This code takes each position as the top-left corner of the circle’s picture. Here it is the centre.
convention-diameters = This code takes each size as a diameter, as Processing’s `ellipse` does. Here `r1` and `r2` are radii.
situation-touching = when the circles just touch
situation-same-centre = when the centres are at the same point
situation-almost = when the circles are within a pixel of just touching
situation-inside = when one circle is inside the other
situation-should-hit = by missing what should hit
situation-should-miss = by hitting what should miss
