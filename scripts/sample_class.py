#!/usr/bin/env python3
"""Print the made-up assignment or class that the manual's pictures show.

scripts/sample_class.py assignment|class en|ja
"""

import json
import sys

WORDS = {
    "en": {
        "title": "Homework: circle hits",
        "far": "How far?",
        "far_text": "How far apart are the centres?",
        "sum": "Added the sides",
        "hit": "Hit or miss?",
        "hit_text": "Do these two hit?",
        "options": '["They hit", "They only touch", "They are apart"]',
        "touch": "Touching is a hit",
        "why": "Why do games compare squares?",
        "answer": "No square root is needed.",
        "student": "Student",
        "class": "9A",
    },
    "ja": {
        "title": "宿題：円の当たり判定",
        "far": "中心間の距離",
        "far_text": "2 つの円の中心は、どれだけはなれていますか。",
        "sum": "2 辺を足した",
        "hit": "当たり？",
        "hit_text": "この 2 つの円は当たっていますか。",
        "options": '["当たっている", "接しているだけ", "はなれている"]',
        "touch": "接するのも当たり",
        "why": "ゲームで 2 乗どうしを比べるのはなぜですか。",
        "answer": "平方根がいらないからです。",
        "student": "生徒",
        "class": "1年2組",
    },
}
ASSIGNMENT = """ugoki-assignment = 1
id = "manual"
title = "{title}"
help = true
last-item = 4

[[item]]
id = 1
kind = "question"
lesson = "circles"
title = "{far}"
text = "{far_text}"
scene = "set: x1=140 y1=100 r1=90 x2=460 y2=340 r2=60\\nshow: triangle line"
question = {{ ask = "value", agrees = "distance", within = "0.5", shown = ["dx", "dy"], mistakes = [{{ name = "{sum}", answer = "560" }}] }}

[[item]]
id = 2
kind = "question"
lesson = "circles"
title = "{hit}"
text = "{hit_text}"
scene = "set: x1=200 y1=200 r1=100 x2=350 y2=200 r2=50\\nshow: radii"
question = {{ ask = "choice", answer = "1", options = {options}, mistakes = [{{ name = "{touch}", answer = "0" }}] }}

[[item]]
id = 3
kind = "task"
lesson = "circles"
task = "distance"

[[item]]
id = 4
kind = "free"
text = "{why}"
"""
# The task's numbers under this seed are a 180 by 240 triangle.
SEED = 1775106
TRIES = [
    [["400"], ["560", "400"], ["400"], ["560"], ["400"]],
    [["1"], ["1"], ["0", "1"], ["0"]],
    [["300"], ["300"], ["420", "300"], ["300"], ["300"], [], ["420"]],
]


def hand_in(index: int, words: dict[str, str]) -> dict[str, object]:
    answers: list[dict[str, object]] = [
        {"item": item, "kind": kind, "tries": [[x] for x in tries[index % len(tries)]]}
        for item, kind, tries in zip((1, 2, 3), ("question", "question", "task"), TRIES)
    ]
    answers[2] |= {"task": "circles/distance", "seed": SEED}
    answers.append({"item": 4, "kind": "free", "text": words["answer"]})
    name = f"{words['student']} {chr(ord('A') + index)}"
    student = {"class": words["class"], "number": str(index + 1), "name": name}
    return {"assignment": "manual", "student": student, "at": 1, "answers": answers}


def main() -> None:
    kind, lang = sys.argv[1:]
    words = WORDS[lang]
    assignment = ASSIGNMENT.format(**words)
    whole = {
        "format": "ugoki-class",
        "version": 1,
        "id": "manual",
        "title": words["title"],
        "assignment": assignment,
        "entries": [{"hand_in": hand_in(index, words)} for index in range(12)],
    }
    print(assignment if kind == "assignment" else json.dumps(whole))


if __name__ == "__main__":
    main()
