//! `--help`, completions and the manual page.

use crate::support::Folder;

/// Every command and group of commands below `path`, as `--help` lists them.
fn commands(folder: &Folder, path: &str) -> Vec<String> {
    let help = folder.run(&format!("{path} --help"));
    let listed = help.text().lines().skip_while(|line| *line != "Commands:").skip(1);
    let entries =
        listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names =
        entries.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help");
    let below = |name| {
        let path = format!("{path} {name}");
        [vec![path.clone()], commands(folder, &path)].concat()
    };
    names.flat_map(below).collect()
}

#[test]
fn every_command_has_an_example_a_manual_section_and_completions() {
    let folder = Folder::new();
    let (all, manual) = (commands(&folder, ""), folder.run("man"));
    assert!(all.len() >= 24, "{all:?}");
    assert!(manual.text().contains("SIL Open Font License"));
    let scripts = ["bash", "zsh", "fish", "powershell"]
        .map(|shell| folder.run(&format!("completions {shell}")));
    for command in &all {
        let help = folder.run(&format!("{command} --help"));
        let (_, examples) = help.text().split_once("Example").expect(command);
        assert!(examples.contains(&format!("cubingo{command}")), "{command}");
        assert!(
            manual.text().contains(&format!(".SH \"CUBINGO{}", command.to_uppercase())),
            "{command}"
        );
        let name = command.rsplit(' ').next().unwrap();
        assert!(scripts.iter().all(|script| script.text().contains(name)), "{command}");
    }
}

#[test]
fn bad_usage_exits_with_two() {
    for command in
        ["", "solve", "deal 75", "deal 7 --cards 1", "play x --seed -1", "check x --calls y"]
    {
        let ran = Folder::new().run(command);
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{command}");
    }
}
