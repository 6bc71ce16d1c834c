//! The figure that is on the screen, as a picture to save or copy.

use super::screen::LessonScreen;
use crate::{base::text::Lang, share::export::figure};

impl LessonScreen {
    /// The figure as an SVG file, with the user's zoom and a question's marks.
    pub fn figure_as_svg(&self, lang: Lang) -> String {
        let quiz = self.practice.quiz();
        let session = quiz.map_or(self.unasked_session(), |quiz| &quiz.session);
        let values = session.timeline.frame().values(lang);
        let context = session.timeline.context(&values, &session.layers, lang);
        figure::view_as_svg_file(
            session.lesson,
            &context,
            self.canvas.zoom(),
            |figure| match quiz {
                Some(quiz) => quiz.attempt.draw(&context, figure),
                None => context.draw(figure),
            },
        )
    }
}
