//! Side lines, marks and results are kept as they were given.

use checkers::{
    Position, Rules,
    pdn::{Reader, Tree},
};

fn read(text: &str) -> Tree {
    Reader::new(text.as_bytes()).unwrap().trees().next().unwrap().unwrap()
}

fn moves(text: &str) -> String {
    read(text).to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn side_lines_and_marks_come_back_as_they_were() {
    for text in [
        "1. 11-15 23-19 (1... 22-18 {sharp} 2. 15x22) 2. 8-11 *",
        "1. 11-15 $14 23-19 $1 $2 2. 8-11!? *",
        "1. 11-15 ({Or} 1. 9-13 22-18 (1... 21-17 $4) 2. 12-16) (1. 10-14) 1... 23-19 *",
    ] {
        assert_eq!(moves(text), text);
    }
}

#[test]
fn prose_and_an_illegal_side_line_stay_as_text() {
    assert_eq!(
        moves("11-15 (a fine move) 23-19 (22-13 {no}) *"),
        "1. 11-15 {(a fine move)} 23-19 {(22-13 no)} *"
    );
    assert_eq!(moves("11-15 (9-13 (1-2) 22-18) *"), "1. 11-15 (1. 9-13 {(1-2)} 22-18) *");
}

#[test]
fn any_result_is_kept() {
    for (text, result) in [
        ("[Result \"0-0\"] 11-15 *", "0-0"),
        ("11-15 0-0", "0-0"),
        ("[Result \"*\"] 11-15 2-0", "2-0"),
        ("[FEN \"B:W15:B11\"] 11x18", "1-0"),
        ("[FEN \"B:W15:B11\"][Result \"0-1\"] 11x18", "1-0"),
        ("[Result \"Black wins\"] 11-15 1-0", "1-0"),
        ("Club final, won 1-0\n[Black \"A\"]\n11-15 *", "*"),
    ] {
        assert!(read(text).to_string().contains(&format!("[Result \"{result}\"]")), "{text}");
    }
}

#[test]
fn a_record_still_has_its_side_lines_in_its_notes() {
    let record = Reader::new(&b"11-15 $1 (9-13 {quiet}) *"[..]).unwrap().next().unwrap().unwrap();
    let note = record.note(1).unwrap();
    assert_eq!((&*note.mark, &*note.text), ("!", "(9-13 quiet)"));
}

fn random_tree(random: &mut fastrand::Rng) -> Tree {
    let rules = random.choice([Rules::SingleJump, Rules::English]).unwrap();
    let start =
        random.choice([Position::START, "W:W18,19,K26,27:B10,11,K14,15".parse().unwrap()]).unwrap();
    let mut tree = Tree::new(rules, start);
    let words = [
        "{",
        "}",
        "(",
        ")",
        "11-15",
        "é\n",
        "%",
        ";",
        "$3",
        "*",
        "[Event \"x\"]",
        "[%clk 0:01:02]",
        "\\",
        " ",
        "1-0",
    ];
    let text = |random: &mut fastrand::Rng| {
        (0..random.usize(..4)).map(|_| random.choice(words).unwrap()).collect::<String>()
    };
    let mut nodes = vec![tree.root()];
    for _ in 0..random.usize(..60) {
        let node =
            if random.bool() { *nodes.last().unwrap() } else { *random.choice(&nodes).unwrap() };
        match random.u8(..14) {
            0 | 1 => tree.set_text(node, &text(random)),
            2 => tree.set_mark(node, random.choice(["!", "??", "!?", "x"]).unwrap()),
            3 => tree.set_glyphs(node, &[random.u32(..256), 1][..random.usize(..3)]),
            4 => tree.promote(node),
            5 if random.bool() => tree.remove(node),
            6 => tree.set_tag(
                random.choice(["Event", "Result", "FEN"]).unwrap(),
                random.choice(["0-0", "1-0", "*"]).unwrap(),
            ),
            _ => nodes.extend(
                random
                    .choice(tree.position(node).legal_moves(rules).to_vec())
                    .map(|legal| tree.add(node, legal).unwrap()),
            ),
        }
    }
    tree
}

/// The productions for the moves in PDN 3.0's writing grammar.
fn is_in_the_grammar(moves: &str) -> bool {
    let outside_notes: String = moves
        .split('{')
        .enumerate()
        .map(|(index, part)| if index == 0 { part } else { part.split_once('}').unwrap().1 })
        .collect();
    let spaced = outside_notes.replace('(', " ( ").replace(')', " ) ");
    let tokens: Vec<_> = spaced.split_whitespace().collect();
    let is_a_number = |text: &str| text.parse::<u8>().is_ok() && !text.starts_with(['0', '+']);
    let is_a_move = |text: &str| {
        let text = text.trim_end_matches(['!', '?']);
        text.split_once('-')
            .map_or(text.contains('x') && text.split('x').all(is_a_number), |(from, to)| {
                is_a_number(from) && is_a_number(to)
            })
    };
    let mut depth = 0;
    let is_sound = tokens.windows(2).all(|pair| match pair[0] {
        "(" => {
            depth += 1;
            pair[1] != ")"
        }
        ")" => {
            depth -= 1;
            depth >= 0
        }
        token if token.ends_with('.') => {
            token.strip_suffix("...").or(token.strip_suffix('.')).is_some_and(is_a_number)
                && is_a_move(pair[1])
        }
        token => {
            token.strip_prefix('$').map_or(is_a_move(token), |glyph| glyph.parse::<u8>().is_ok())
        }
    });
    is_sound && depth == 0 && tokens.last() == Some(&"*")
}

#[test]
fn any_tree_written_and_read_is_the_same_tree() {
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..3000 {
        let tree = random_tree(&mut random);
        let text = tree.to_string();
        assert!(read(&text) == tree, "{text}\n{}", read(&text));
        assert!(is_in_the_grammar(text.split_once("\n\n").unwrap().1), "{text}");
    }
}

#[test]
fn any_text_that_is_read_as_a_tree_is_written_and_read_the_same() {
    let parts: Vec<_> = "11-15 |22-18 |9-13 |23-19 |15x22 |1. |(|(|)|)|{|}|{a} |$14|$|!|*|0-0 |%|\n|;|é |[Event \"x\"]".split('|').collect();
    let mut random = fastrand::Rng::with_seed(15);
    for _ in 0..30_000 {
        let text: String =
            (0..random.usize(..14)).map(|_| *random.choice(&parts).unwrap()).collect();
        let records: Vec<_> = Reader::new(text.as_bytes())
            .unwrap()
            .map(|record| record.map(|record| record.game.position()))
            .collect();
        let trees: Vec<_> = Reader::new(text.as_bytes()).unwrap().trees().collect();
        assert_eq!(records.len(), trees.len(), "{text}");
        for (record, tree) in records.into_iter().zip(trees) {
            assert_eq!(
                tree.as_ref().ok().map(|tree| tree.record_through(tree.root()).game.position()),
                record.ok(),
                "{text}"
            );
            assert!(
                tree.is_err() || tree.is_ok_and(|tree| read(&tree.to_string()) == tree),
                "{text}"
            );
        }
    }
}

#[test]
fn an_annotation_gives_each_of_its_parts() {
    let tree = read("1. 11-15 ({Or} 1. 9-13! $2 $14 {slow}) *");
    let annotation = tree.annotation(tree.children(tree.root())[1]);
    assert_eq!((annotation.preface(), annotation.text()), ("Or", "slow"));
    assert_eq!((annotation.mark(), annotation.glyphs()), ("!", &[2, 14][..]));
    assert_eq!(annotation.full_mark(), "!?");
}
