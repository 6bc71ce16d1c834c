//! Checks the `code` table against its lesson, and makes the [`CodeSheet`].

use super::{
    CaseNames, Cases, CodeSheet, Convention, MistakeSheet, Replacements, Settings, Situation,
    Symptom,
    error::{Problem, Result},
    format::{self, Name, OneOrMany, Range, Table, Value, in_order},
    numbers::is_range,
    reader::{Reader, Span},
    scene_template::SceneTemplate,
};
use crate::{
    base::quantity::Key,
    model::{
        page::{LineError, Scene},
        param::{Edit, Params},
    },
    python::Notation,
};
use toml::Spanned;

impl Reader {
    pub fn code_sheet(&self, code: &format::Code) -> Result<CodeSheet> {
        self.check_ids(code.mistake.iter().map(|mistake| &mistake.id))?;
        self.check_ids(code.convention.iter().map(|convention| &convention.id))?;
        self.check_ids(code.situation.iter().map(|situation| &situation.id))?;
        let params = Params::defaults(self.lesson.info.params);
        Ok(CodeSheet {
            scene: self.fixed_scene(&code.scene, 0..0)?,
            cases: code
                .cases
                .iter()
                .map(|cases| self.cases(cases, &params))
                .collect::<Result<_>>()?,
            mistakes: code
                .mistake
                .iter()
                .map(|mistake| self.mistake(mistake))
                .collect::<Result<_>>()?,
            conventions: code
                .convention
                .iter()
                .map(|convention| self.convention(convention, &params))
                .collect::<Result<_>>()?,
            situations: code
                .situation
                .iter()
                .map(|situation| self.situation(situation))
                .collect::<Result<_>>()?,
            orders: code.orders.iter().map(|order| self.order(order)).collect::<Result<_>>()?,
        })
    }

    /// A task can insist only on a situation that allows another choice.
    pub fn check_insists(&self, file: &format::File) -> Result<()> {
        let open = file.code.situation.iter().filter(|situation| situation.allows.is_some());
        let known: Vec<_> = open.map(|situation| situation.id.get_ref().as_str()).collect();
        let mut named = file.task.iter().flat_map(|task| &task.get_ref().insists);
        match named.find(|id| !known.contains(&id.get_ref().as_str())) {
            Some(id) => Err(self.unknown(id.get_ref(), id.span(), &known)),
            None => Ok(()),
        }
    }

    /// A scene that has no variables, and so can be tried here once and for all.
    fn fixed_scene(&self, table: &Table<Value>, owner: Span) -> Result<SceneTemplate> {
        let scene = self.scene(table, owner, &[])?;
        scene.try_on(Scene::default(), self.lesson.info, &[])?;
        Ok(scene)
    }

    fn cases(&self, written: &Spanned<format::Cases>, params: &Params) -> Result<Cases> {
        let cases = written.get_ref();
        let missing = |key| Err(self.error(written.span(), Problem::Missing { key }));
        let settings = match cases.draw {
            None if !cases.ranges.is_empty() => return missing("draw"),
            Some(_) if cases.ranges.is_empty() => return missing("ranges"),
            Some(count) => {
                let ranges = in_order(&cases.ranges)
                    .into_iter()
                    .map(|(key, range)| self.range(key, *range, params));
                Settings::Random { count, ranges: ranges.collect::<Result<_>>()? }
            }
            None => {
                let lists = in_order(&cases.each).into_iter().map(|(key, values)| {
                    let values = match values {
                        OneOrMany::One(value) => std::slice::from_ref(value),
                        OneOrMany::Many(values) => values,
                    };
                    values.iter().map(|value| self.edit(key, &value.to_string(), params)).collect()
                });
                Settings::Each(lists.collect::<Result<_>>()?)
            }
        };
        Ok(Cases { settings, scene: self.fixed_scene(&cases.scene, written.span())? })
    }

    fn edit(&self, key: &Name, value: &str, params: &Params) -> Result<Edit> {
        let edit = params.parse(key.get_ref(), value);
        edit.map_err(|error| self.error(key.span(), Problem::Line(LineError::Param(error))))
    }

    /// The parameter must take both ends of the range.
    fn range(&self, key: &Name, range: Range, params: &Params) -> Result<(Key, Range)> {
        if !is_range(range.from, range.to, range.by) {
            return Err(self.error(key.span(), Problem::NoNumbers));
        }
        self.edit(key, &range.from.to_string(), params)?;
        Ok((self.edit(key, &range.to.to_string(), params)?.key(), range))
    }

    fn mistake(&self, mistake: &format::Mistake) -> Result<MistakeSheet> {
        let (id, span) = (mistake.id.get_ref().clone(), mistake.id.span());
        let symptom = |name| self.name(name, &Symptom::NAMES).map(Symptom);
        let lines = mistake.lines.iter().flat_map(
            |format::Corrections { python, javascript, processing }| {
                [
                    (Notation::Python, python),
                    (Notation::JavaScript, javascript),
                    (Notation::Processing, processing),
                ]
            },
        );
        Ok(MistakeSheet {
            source: self.file(&format!("mistakes/{id}.py"), span.clone())?,
            scene: self.fixed_scene(&mistake.scene, span)?,
            step: self.step(&mistake.step)?,
            symptoms: mistake.symptoms.iter().map(symptom).collect::<Result<_>>()?,
            is_common: mistake.is_common,
            lines: lines.map(|(notation, lines)| (notation, lines.clone())).collect(),
            like: mistake.like.iter().map(replacements).collect(),
            id,
        })
    }

    fn convention(&self, convention: &format::Convention, params: &Params) -> Result<Convention> {
        let format::Convention { id, switch, like, in_degrees } = convention;
        if switch.is_none() && like.is_empty() {
            return Err(self.error(id.span(), Problem::Missing { key: "like" }));
        }
        let edit = |switch: &Name| {
            let (key, value) = switch.get_ref().split_once('=').unwrap_or((switch.get_ref(), ""));
            let key = Name::new(switch.span(), key.to_owned());
            self.name(&key, self.lesson.info.rule.switches)?;
            self.edit(&key, value, params)
        };
        Ok(Convention {
            id: id.get_ref().clone(),
            switch: switch.as_ref().map(edit).transpose()?,
            like: like.iter().map(replacements).collect(),
            in_degrees: *in_degrees,
        })
    }

    fn situation(&self, situation: &format::Situation) -> Result<Situation> {
        let names = CaseNames::of(&self.lesson.info.rule.signature);
        let test = |value| self.formulas(value, &names.all(), Some(1));
        Ok(Situation {
            id: situation.id.get_ref().clone(),
            when: test(&situation.when)?,
            allows: situation.allows.as_ref().map(test).transpose()?,
        })
    }

    /// An order names each input of the rule once.
    fn order(&self, written: &Name) -> Result<Vec<usize>> {
        let inputs = self.lesson.info.rule.signature.inputs;
        let known: Vec<_> = inputs.iter().map(|(name, _)| *name).collect();
        let index_of = |name| {
            let index = known.iter().position(|input| *input == name);
            index.ok_or_else(|| self.unknown(name, written.span(), &known))
        };
        let order: Vec<_> =
            written.get_ref().split_whitespace().map(index_of).collect::<Result<_>>()?;
        if order.len() == known.len() && (0..known.len()).all(|index| order.contains(&index)) {
            Ok(order)
        } else {
            Err(self.error(written.span(), Problem::WrongCount { expected: known.len() }))
        }
    }
}

fn replacements(table: &Table<String>) -> Replacements {
    let pair = |(old, new): (&Name, &String)| (old.get_ref().clone(), new.clone());
    in_order(table).into_iter().map(pair).collect()
}
