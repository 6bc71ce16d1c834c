//! A program as it is passed on: in a link, in a file, or in one HTML page that plays it.

use super::{MAX_BYTES, Shared, SharedError, export::game, link_code};
use crate::{
    base::text,
    learn::progress::tidy_name,
    studio::project::{self, Project, built_in},
};

/// No program with more bytes than this would fit in a link, so it is not even packed.
const MAX_BYTES_TO_PACK: usize = 100_000;

/// What a link to the project carries. `None` if that would be far too long.
pub fn link_text(project: &Project) -> Option<String> {
    let files = project.files().iter().chain(project.written.iter());
    let carried = files.map(|(_, bytes)| bytes).filter(|bytes| built_in::name_of(bytes).is_none());
    (carried.map(|bytes| bytes.len()).sum::<usize>() <= MAX_BYTES_TO_PACK)
        .then(|| project.write_briefly())
}

/// The program in a file that Share has saved. `None` for any other file.
pub fn in_file(bytes: &[u8]) -> Option<Result<Project, SharedError>> {
    let is_project = Project::is_stored(&text::normalise_bytes(&bytes[..bytes.len().min(200)]));
    if !is_project && !game::is_page(bytes) {
        return None;
    }
    if bytes.len() > project::MAX_STORED_BYTES {
        return Some(Err(SharedError::TooLarge { max_bytes: project::MAX_STORED_BYTES }));
    }
    let stored =
        if is_project { text::normalise_bytes(bytes) } else { game::stored_in_file(bytes)? };
    Project::is_stored(&stored).then(|| read(&stored))
}

/// The program in a stored form, a link or a code. `None` if the text holds something else.
pub fn in_text(text: &str) -> Option<Result<Project, SharedError>> {
    if Project::is_stored(text) {
        return Some(read(text));
    }
    // A scene or a page may mention a link, and says for itself what is wrong with it.
    if text.len() > MAX_BYTES || Shared::is_document(text) {
        return None;
    }
    match link_code::unpack(text)? {
        Ok(unpacked) => Project::is_stored(&unpacked).then(|| read(&unpacked)),
        Err(error) => Some(Err(SharedError::Link(error))),
    }
}

fn read(stored: &str) -> Result<Project, SharedError> {
    let mut project = Project::read(stored).map_err(SharedError::Project)?;
    (project.name, project.author) = (tidy_name(&project.name), tidy_name(&project.author));
    Ok(project)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::text::Lang,
        learn::progress::MAX_NAME_CHARS,
        share::{self, Qr},
        studio::{project::ProjectError, starters::Starter},
    };

    const MARKUP: &str = "</title></div><b>&amp;\"";

    fn page_of(single_file: &str, project: &Project) -> Option<String> {
        game::page(single_file, &project.name, &project.write())
    }

    fn single_file() -> String {
        let payload = "<script type=\"text/plain\" id=\"payload\">AAAA</script>";
        include_str!("../../web/page.html").replace("@payload@", payload)
    }

    #[test]
    fn every_starter_fits_a_link_and_a_qr_code_in_both_languages() {
        for starter in Starter::all() {
            for project in Lang::ALL.map(|lang| starter.project(lang)) {
                let text = link_text(&project).unwrap();
                let link = share::link(&text, Some("https://school.example/ugoki/")).unwrap();
                assert!(Qr::for_nearby(&link).is_some(), "{starter:?}: {}", link.len());
                assert_eq!(in_text(&format!("Try this! {link}")), Some(Ok(project)));
            }
        }
    }

    #[test]
    fn a_page_holds_markup_as_text_and_reads_back() {
        let mut project =
            Project::new(MARKUP, "main.py", format!("# {MARKUP}").as_bytes()).unwrap();
        project.author = MARKUP.into();
        let page = page_of(&single_file(), &project).unwrap();
        assert_eq!(page.matches('<').count(), single_file().matches('<').count());
        assert!(page.contains("<title>&lt;/title&gt;&lt;/div&gt;&lt;b&gt;&amp;amp;\"</title>"));
        assert_eq!(in_file(page.as_bytes()), Some(Ok(project)));

        let cut = &page[..page.find("main.py").unwrap()];
        assert_eq!(in_file(cut.as_bytes()), Some(Err(SharedError::Project(ProjectError::Damaged))));
        assert_eq!(in_file(single_file().as_bytes()), None);
    }

    #[test]
    fn a_game_replaces_the_one_that_a_page_had_and_needs_a_page_with_the_app() {
        let [first, second] = ["a", "b"].map(|name| Project::new(name, "main.py", b"").unwrap());
        let page = page_of(&single_file(), &first).unwrap();
        assert_eq!(page_of(&page, &second), page_of(&single_file(), &second));
        assert_eq!(page_of(include_str!("../../web/page.html"), &first), None);
        assert_eq!(page_of(&single_file().replace("id=\"game\"", ""), &first), None);
    }

    #[test]
    fn a_strangers_title_and_author_are_one_short_line() {
        let mut project = Project::new(&"長".repeat(9_000), "main.py", b"").unwrap();
        project.author = "a\nb".into();
        let Project { name, author, .. } = in_text(&project.write()).unwrap().unwrap();
        assert_eq!((name.chars().count(), author.as_str()), (MAX_NAME_CHARS, "a b"));
    }
}
