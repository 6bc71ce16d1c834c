//! Checks the `code` table against its lesson, and makes the [`CodeSheet`].

use super::{
    Cases, CodeSheet, MistakeSheet, Settings,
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
};
use toml::Spanned;

impl Reader {
    pub fn code_sheet(&self, code: &format::Code) -> Result<CodeSheet> {
        self.check_ids(code.mistake.iter().map(|mistake| &mistake.id))?;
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
        })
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
        let replacements = |table| {
            let pair = |(old, new): (&Name, &String)| (old.get_ref().clone(), new.clone());
            in_order(table).into_iter().map(pair).collect()
        };
        Ok(MistakeSheet {
            source: self.file(&format!("mistakes/{id}.py"), span.clone())?,
            scene: self.fixed_scene(&mistake.scene, span)?,
            like: mistake.like.iter().map(replacements).collect(),
            id,
        })
    }
}
