//! Makes the site's scripts and styles smaller.

use anyhow::{Context, Error, Result, anyhow, bail};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::Browsers;
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::files::Files;

/// Any browser must be able to run this script, and the minifier writes newer syntax than it has.
const FOR_ANY_BROWSER: &str = "page/old-browser.js";

/// Minifies each script and each style sheet. None gains syntax that the oldest browsers of
/// docs/page.md lack.
pub fn all(files: &mut Files) -> Result<()> {
    for (path, contents) in &mut files.0 {
        let minify = match path.rsplit('.').next() {
            Some("js") if path != FOR_ANY_BROWSER => script,
            Some("css") => style_sheet,
            _ => continue,
        };
        let minified = minify(str::from_utf8(contents)?);
        *contents = minified.with_context(|| format!("minifying web/{path}"))?.into_bytes();
    }
    Ok(())
}

fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let target = EngineTargets::from_target("es2022").map_err(Error::msg)?;
    let compress = Some(CompressOptions { target, ..CompressOptions::default() });
    let minified = Minifier::new(MinifierOptions { compress, ..MinifierOptions::default() })
        .minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping)
        .with_private_member_mappings(minified.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}

fn style_sheet(source: &str) -> Result<String> {
    let sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|it| anyhow!("{it}"))?;
    // lightningcss packs a version as three bytes: major, minor and patch.
    let targets = Browsers {
        safari: Some(16 << 16 | 5 << 8),
        chrome: Some(114 << 16),
        firefox: Some(115 << 16),
        ..Browsers::default()
    };
    let options = PrinterOptions { minify: true, targets: targets.into(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minified(path: &str, source: &str) -> Result<String> {
        let mut files = Files::default();
        files.add(path, source);
        all(&mut files)?;
        files.take_text(path)
    }

    #[test]
    fn comments_go_and_text_that_looks_like_one_stays() {
        let source = "// One.\nexport const text = `a\n  // b`; /* Two. */\n";
        assert_eq!(minified("a.js", source).unwrap(), "export const text=`a\n  // b`;");
        assert_eq!(minified(FOR_ANY_BROWSER, source).unwrap(), source);
        let sheet = "/* One. */\na {\n  content: \"/* b */\";\n}\n";
        assert_eq!(minified("a.css", sheet).unwrap(), "a{content:\"/* b */\"}");
    }

    #[test]
    fn a_file_with_a_syntax_error_is_named() {
        for (path, source) in [("a.js", "let = ("), ("a.css", "a[ {}")] {
            assert!(minified(path, source).unwrap_err().to_string().contains(path));
        }
    }
}
