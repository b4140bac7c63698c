//! Class lists.

use std::path::Path;

use checkers::{
    exchange::*,
    model::Name,
    store::{Cause, FileError},
};

#[test]
fn a_list_is_read_however_it_was_made() {
    for text in [
        "Amel B\nSami\n\nزينب\n",
        "\n1. Amel B\n2) Sami\n٣- زينب",
        "Thursday\n- Amel B\n- Sami\n• زينب",
        "Club de dames\nAmel B\nSami\nزينب",
        "Thursday evening\n\nAmel B\nSami\nزينب",
        "Thursday\n-----\nAmel B\nSami\nزينب",
        "الأسماء:\nAmel B\nSami\nزينب",
        "Amel B, Sami, زينب",
        "No,Name,Age\n1,\"Amel B\",9\n2,Sami,10\n3,زينب,8\n,,",
        "sep=;\nClasse;Nom;Prénom\nCM1;B;Amel\nCM2;;Sami\nCM2;;زينب",
        "Surname,Name\nB,Amel\n,Sami\n,زينب",
        "Nom;Prénom:\nB;Amel\n;Sami\n;زينب",
        "Student,Class\nAmel B,4a\nSami,4b\nزينب,4b",
        "1;Amel B;9\n2;Sami;10\n3;زينب;8",
        "1\tAmel B\n2\tSami\n3\tزينب",
    ] {
        let list = names_in(text, &[]).unwrap();
        assert_eq!(
            list.names.iter().map(Name::as_str).collect::<Vec<_>>(),
            ["Amel B", "Sami", "زينب"],
            "{text}"
        );
    }
}

#[test]
fn an_odd_name_is_kept_whole() {
    for names in [
        &["=1+1", "<b>x</b>", "2Pac", "-x"][..],
        &["Ben Ali, Amel", "Haddad, Sami"],
        &["Amel B", "Sami"],
    ] {
        assert_eq!(
            names_in(&names.join("\n"), &[])
                .unwrap()
                .names
                .iter()
                .map(Name::as_str)
                .collect::<Vec<_>>(),
            names
        );
    }
}

fn joined(list: &NameList) -> String {
    list.names.iter().map(Name::as_str).collect::<Vec<_>>().join("|")
}

#[test]
fn class_lists_are_read_as_schools_save_them() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/lists");
    for line in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let read =
            read_names(&ListSource { path: folder.join(fields[0]), ..ListSource::default() });
        assert_eq!(read.as_ref().map(joined).unwrap_or_default(), fields[1], "{line}: {read:?}");
    }
}

#[test]
fn only_the_childs_own_name_is_taken() {
    for (text, names) in [
        ("Nom du père;Prénom de l'élève;NOM\nAli;Amel;B\nOmar;Sami;C", "Amel B|Sami C"),
        (
            "رقم التلميذ,الاسم واللقب,اسم الولي\n1,أمل بن علي,علي\n2,وليد صالح,صالح",
            "أمل بن علي|وليد صالح",
        ),
        ("أسماء\nسامي\nنور", "أسماء|سامي|نور"),
        ("Amel,\nSami,12\nNour,11", "Amel|Sami|Nour"),
        ("Student ID\tStudent Name\nA1\tAmel\nA2\tSami", "Amel|Sami"),
        ("اللقب؛الإسم\nحداد؛أمل\nحداد؛والي", "أمل حداد|والي حداد"),
    ] {
        assert_eq!(joined(&names_in(text, &[]).unwrap()), names);
    }
}

#[test]
fn an_uncertain_column_is_refused_until_it_is_named() {
    let text = "Team,Kid,Town\nRed,Amel,Sfax\nBlue,Sami,Gabès";
    assert_eq!(names_in(text, &[]), Err(vec!["Team".into(), "Kid".into(), "Town".into()]));
    assert_eq!(
        joined(&names_in(text, &["kid".into(), "3".into()]).unwrap()),
        "Amel Sfax|Sami Gabès"
    );
    assert!(names_in(text, &["4".into()]).is_err() && names_in(text, &["Name".into()]).is_err());
}

#[test]
fn a_count_an_average_or_a_total_is_left_out_and_told_of() {
    for text in [
        "2 enfants;Classe\nAmel B;\nSami C;",
        "Nom;Note\nAmel B;12\nSami C;15\nMoyenne de la classe;13,5\nTotal;27",
        "N,الاسم\n1,Amel B\n2,Sami C\n,الحاضرون: 2",
        "N;Nom\n1;Amel B\n2;Sami C\n;Signature",
    ] {
        let list = names_in(text, &[]).unwrap();
        assert!(joined(&list) == "Amel B|Sami C" && !list.left_out.is_empty(), "{text}: {list:?}");
    }
    let in_words_unknown = names_in("Name,Mark\nA B,10\nC D,11\nE F,15\nMedia,12", &[]).unwrap();
    assert_eq!(in_words_unknown.left_out, ["Media"]);
    assert_eq!(names_in("Name,Mark\nA B,10\nC D,11\nE F,15\nG H,12", &[]).unwrap().names.len(), 4);
}

#[test]
fn a_letterhead_a_repeated_heading_or_a_signature_is_no_child() {
    for text in [
        "République;;\nÉcole du Port;;Année 2026-2027\n;;\nNom;Prénom;Note\nB;Amel;12\nC;Sami;14\nD;Zied;9",
        "الجمهورية\nوزارة التربية\nالقسم: الرابعة أ\nالاسم واللقب\nAmel B\nSami C\nZied D",
        "Nom :;Le maître\nÉlèves;3\nN°;Nom;Prénom\n1;B;Amel\n2;C;Sami\n3;D;Zied",
        "Nom;Prénom;Né\nCM1;;\nB;Amel;2016\nEffectif;1;\nC;Sami;2016\nD;Zied;2015",
        "id;nom;prenom\nرقم;اللقب;الاسم\n11;B;Amel\n12;C;Sami\n13;D;Zied",
        "Bonjour\n- Amel B\n- Sami C\n- Zied D\nMerci bien",
        "Garçons :\nAmel B\nSami C\nAnnée 5\nZied D",
        "Les inscrits :\nAmel B، Sami C، Zied D",
        "1 Amel B 26/11/2016 F\n2 Sami C 25/05/2015 M\n3 Zied D : 22 459 935\nPage 1/1",
        "N;Nom;Prénom\n1;B;Amel\n2;C;Sami\n3;D;Zied\n;L'animateur;Karim",
        "Animateur :;Karim\nEnfants;Septembre\nEnfants;09/09;16/09\nAmel B;x;x\nSami C;x;\nZied D;x;x",
        "Classe;Jeudi\nÉlève;Note\nAmel B;9\nSami C;10\nZied D;14",
        "Du Port\n2026-2027\n1;Amel B;9\n2;Sami C;10\n3;Zied D;8",
        "Du Port\nJeudi soir\n1. Amel B\n2. Sami C\n3. Zied D",
        "Scuola del Porto\nQuarta B\nNr;Alunno\n1;Amel B\n2;Sami C\n3;Zied D",
        "École du Port\nJeudi soir\n\nAmel B\nSami C\nZied D",
        "Jeudi soir\nAmel B;9;4a\nSami C;10;4b\nZied D;8;4a",
        "CM1\nNom;Prénom\nB;Amel\nC;Sami\n\nCM2\nNom;Prénom\nD;Zied",
        "N;Nom;Prénom\n1;B;Amel\n2;C;Sami\n3;D;Zied\nFait à Sfax;;Le directeur",
        "N;Nom;Prénom\n1;B;Amel\n2;C;Sami\n3;D;Zied\n;;Fait à Sfax\n;;Le directeur",
        "Nom;Prénom\nB;Amel\nC;Sami\nD;Zied\nGarçons;2\nFilles;1\nTotal;3",
    ] {
        let list = names_in(text, &[]).unwrap();
        assert_eq!(joined(&list), "Amel B|Sami C|Zied D", "{text}");
        assert!(!list.left_out.is_empty(), "{text}");
    }
}

#[test]
fn a_child_whose_row_is_a_little_unusual_is_kept() {
    for text in [
        "Nom;Prénom;Âge;Classe\nB;Amel;9;4a\nC;Sami;9;4a\nD;Zied;8;4b\nE;Nour;;",
        "Amel B, Sami C, Zied D,\nNour E,",
        "N;Nom;Note;Né\n1;Amel B;12;2017\n2;Sami C;13;2016\n3;Zied D;9;2017\n4;Nour E;;",
        "N;Nom;Note\n1;Amel B;12\n2;Sami C;13\n3;Zied D;9\n4;Nour E;absente",
        "4;Amel B\n3;Sami C\n1;Zied D\n2;Nour E",
        "Amel B;9;\nSami C;10;\nZied D;8;élève\nNour E;9;",
        "Nom;Prénom\nB;Amel\nC;Sami\nNom;Prénom\nD;Zied\nE;Nour",
    ] {
        assert_eq!(joined(&names_in(text, &[]).unwrap()), "Amel B|Sami C|Zied D|Nour E", "{text}");
    }
    for text in ["Amel B\nSami C\n\nZied D\nNour E\nAli F", "Amel\nSami\nZied\nNour\nNan"] {
        assert_eq!(names_in(text, &[]).unwrap().names.len(), 5, "{text}");
    }
}

#[test]
fn a_ditto_mark_is_written_out_and_a_list_in_two_halves_or_languages_is_not_joined() {
    let siblings = names_in("Nom;Prénom\nB;Amel\n//;Sami", &[]).unwrap();
    assert_eq!(joined(&siblings), "Amel B|Sami B");
    let halves = "N;Nom;N;Nom\n1;Amel B;3;Zied D\n2;Sami C;;";
    assert_eq!(
        joined(&names_in(halves, &["2".into(), "4".into()]).unwrap()),
        "Amel B|Sami C|Zied D"
    );
    assert!(names_in("Nom et prénom;الاسم والنسب\nAmel B;أمل\nSami C;سامي", &[]).is_err());
}

#[test]
fn first_names_under_an_unknown_heading_are_asked_about() {
    for top in ["Prénom usuel;Nom", "الاسم الأول;اللقب"] {
        assert!(names_in(&format!("{top}\nAmel;B\nSami;C"), &[]).is_err(), "{top}");
    }
}

#[test]
fn a_garbled_name_is_refused_and_an_accented_capital_is_not() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(file.path(), bytes).unwrap();
        read_names(&ListSource { path: file.path().into(), ..ListSource::default() })
    };
    for bytes in [
        &b"Zo\x8e\rSami"[..],
        b"Zo\x82\r\nSami",
        b"In\x8fs\rSami",
        b"\x1b[32mAmel\nSami",
        "ZoÃ©\nSami".as_bytes(),
    ] {
        assert!(matches!(read(bytes), Err(FileError::Garbled(..))), "{bytes:?}");
    }
    assert_eq!(
        joined(&read(b"SA\xcfD AMEL\r\nCHA\xc2BANE ZIED").unwrap()),
        "SAÏD AMEL|CHAÂBANE ZIED"
    );
}

#[test]
fn siblings_share_a_merged_surname() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/lists/merged-surname.xlsx");
    let list = read_names(&ListSource { path, ..ListSource::default() }).unwrap();
    assert_eq!(joined(&list), "Inès Haddad|Zoë Haddad|Sami Mansour");
}

#[test]
fn of_several_sheets_one_must_be_chosen() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/lists/two-classes.xlsx");
    let read = |sheet: Option<&str>| {
        read_names(&ListSource {
            path: path.clone(),
            sheet: sheet.map(Into::into),
            columns: Vec::new(),
        })
    };
    assert!(matches!(read(None), Err(FileError::WhichSheet(_, names)) if names == ["CM1", "CM2"]));
    assert_eq!(joined(&read(Some("cm1")).unwrap()), "Inès Haddad|زينب القروي");
}

#[test]
fn an_ods_is_measured_with_its_repeats_written_out() {
    let read = |rows: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut archive = zip::ZipWriter::new(file.as_file());
        let content = format!(
            "<office:document-content><table:table table:name=\"A\">{rows}</table:table></office:document-content>"
        );
        for (name, text) in [
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", "<manifest:manifest/>"),
            ("content.xml", &content),
        ] {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut archive, text.as_bytes()).unwrap();
        }
        archive.finish().unwrap();
        read_names(&ListSource { path: file.path().into(), ..ListSource::default() })
    };
    let row = |rows: u32, columns: u32, text: &str| {
        let kind = if text.is_empty() { "" } else { "office:value-type=\"string\"" };
        format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\">\
             <table:table-cell table:number-columns-repeated=\"{columns}\" {kind}>\
             <text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    };
    // LibreOffice fills a sheet to its end with empty cells.
    let usual = [row(1, 1, "Amel"), row(1, 1, "Sami"), row(1_048_000, 16_384, "")].concat();
    assert_eq!(joined(&read(&usual).unwrap()), "Amel|Sami");
    for rows in [
        row(6000, 16_000, "A"),
        [row(1, 90, "A"), row(1_000_000, 1, ""), row(1, 1, "B")].concat(),
        row(1, 1, "<text:s text:c=\"2000000000\"/>"),
    ] {
        assert!(matches!(read(&rows), Err(FileError::Unreadable(_, Cause::TooLarge))), "{rows}");
    }
}
