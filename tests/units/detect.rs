//! Terminals are told apart by their environment.

use checkers::{
    app::ArabicSupport,
    runtime::terminal::detect::Environment,
    ui::{Colours, Glyphs},
};

fn with(variables: &'static str) -> Environment {
    let variable = move |name: &str| {
        let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|(known, _)| *known == name).map_or("", |(_, value)| value).to_owned()
    };
    Environment::new(variable, variables.contains("OS=windows"))
}

#[test]
fn windows_is_not_assumed_to_show_arabic() {
    let support = ["OS=windows", "OS=windows WT_SESSION=1", "TERM=linux"]
        .map(|variables| with(variables).arabic());
    assert_eq!(support, [ArabicSupport::Unknown, ArabicSupport::Yes, ArabicSupport::No]);
}

#[test]
fn each_terminal_is_known_by_its_variables() {
    for (variables, colours, glyphs) in [
        ("TERM=screen STY=1.pts COLORTERM=truecolor", Colours::Palette256, Glyphs::Eighths),
        ("OS=windows WT_SESSION=1", Colours::Any, Glyphs::Eighths),
        ("OS=windows", Colours::Palette256, Glyphs::Halves),
        ("TERM=xterm XTERM_VERSION=379", Colours::Palette256, Glyphs::Eighths),
        ("TERM=xterm-ghostty", Colours::Any, Glyphs::Eighths),
        ("TERM=xterm VTE_VERSION=7006", Colours::Palette256, Glyphs::Diagonals),
        ("TERM=tmux VTE_VERSION=7006", Colours::Palette256, Glyphs::Eighths),
        ("TERM=wezterm", Colours::Any, Glyphs::Eighths),
        ("TERM=vt220", Colours::Named16, Glyphs::Halves),
        ("TERM=screen.linux STY=1.tty", Colours::Console, Glyphs::Console),
        ("TERM=linux NO_COLOR=1", Colours::None, Glyphs::Console),
    ] {
        let capabilities = with(variables).capabilities(false, false);
        assert_eq!((capabilities.colours, capabilities.glyphs), (colours, glyphs), "{variables}");
    }
}
