//! Takes the comments out of scripts and styles, of whose size they are a quarter.

use anyhow::Result;

use crate::files::Files;

/// Removes indentation, and each comment that starts a line. Every line keeps its number.
pub fn remove(files: &mut Files) -> Result<()> {
    for (path, contents) in &mut files.0 {
        if path.ends_with(".js") || path.ends_with(".css") {
            *contents = without_comments(str::from_utf8(contents)?).into_bytes();
        }
    }
    Ok(())
}

/// It knows nothing of strings, so no line within one may start like a comment.
fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut is_in_block = false;
    for line in source.lines() {
        let line = line.trim_start();
        if is_in_block || line.starts_with("/*") {
            let after_block = line.split_once("*/").map(|(_, rest)| rest);
            is_in_block = after_block.is_none();
            code += after_block.unwrap_or_default();
        } else if !line.starts_with("//") {
            code += line;
        }
        code.push('\n');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_stays_on_its_line() {
        let source = "// One.\n/**\n * Two.\n */\n  /** @type {A} */ (a).go(\"//b\");\nc\n  * d;\n";
        assert_eq!(without_comments(source), "\n\n\n\n (a).go(\"//b\");\nc\n* d;\n");
    }
}
