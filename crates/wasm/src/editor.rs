//! The editor, and its slow work.

use quadrille::editor::{self, Completion, Draft, Edit, Findings};
use quadrille::{AnyGenre, Document};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::failure::Failure;
use crate::jobs::complete_options;
use crate::limits::limits;
use crate::options::Options;
use crate::picture;

#[wasm_bindgen]
extern "C" {
    /// Hears the findings so far.
    #[wasm_bindgen(typescript_type = "{ report(findings: Findings): void }")]
    pub type Reporter;

    #[wasm_bindgen(method)]
    fn report(this: &Reporter, findings: JsValue);
}

/// One draft, as the library's `Editor`.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Editor(editor::Editor);

#[wasm_bindgen]
impl Editor {
    /// Opens what [`Editor::save`] wrote.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Editor, JsError> {
        Ok(Editor(editor::Editor::new(Draft::from_document(Document::parse(text)?)?)))
    }

    /// `size` is as the command line takes it.
    pub fn blank(genre: &str, size: Option<String>) -> Result<Editor, JsError> {
        let size = size.as_deref().map(str::parse).transpose()?;
        Ok(Editor(editor::Editor::new(Draft::blank(AnyGenre::named(genre)?, size)?)))
    }

    pub fn handle(&mut self, edit: Ts<Edit>) -> Result<(), JsError> {
        self.0.handle(edit.to_rust()?);
        Ok(())
    }

    pub fn show(&mut self, findings: Ts<Findings>) -> Result<(), JsError> {
        self.0.show(findings.to_rust()?);
        Ok(())
    }

    /// The view, and the picture of its board.
    #[wasm_bindgen(unchecked_return_type = "[EditorView, string]")]
    pub fn screen(&self) -> Result<Vec<JsValue>, JsError> {
        let view = self.0.view();
        Ok(vec![view.into_ts()?.into(), picture::board(&view.scene).into()])
    }

    /// What `inspect` and `completeDraft` take.
    pub fn task(&self) -> String {
        self.0.task()
    }

    /// The symmetry of the edits, as the jobs name it.
    #[wasm_bindgen(unchecked_return_type = "Options['symmetry']")]
    pub fn symmetry(&self) -> String {
        self.0.symmetry().name().to_owned()
    }

    /// The whole draft, as a file.
    pub fn save(&self) -> String {
        self.0.draft().to_document().to_toml()
    }

    /// The puzzle as it is judged, as a file.
    pub fn puzzle(&self) -> String {
        self.0.puzzle().to_toml()
    }
}

/// Tells `reporter` each stage of the findings but the last, which it returns.
#[wasm_bindgen]
pub fn inspect(task: &str, reporter: &Reporter) -> Result<Ts<Findings>, JsError> {
    let mut report = |findings: &Findings| {
        findings.into_ts().into_iter().for_each(|findings| reporter.report(findings.into()));
    };
    Ok(editor::inspect(task, &limits(), &mut report)?.into_ts()?)
}

#[wasm_bindgen(js_name = completeDraft)]
pub fn complete_draft(task: &str, options: Ts<Options>) -> Result<Ts<Completion>, Failure> {
    Ok(editor::complete(task, complete_options(&options.to_rust()?)?, &limits())?.into_ts()?)
}
