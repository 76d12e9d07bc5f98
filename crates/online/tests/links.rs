//! Addresses and links, as people type and paste them.

use connect4_online::{GameId, GameLink, ServerUrl};

#[test]
fn an_address_is_written_as_a_browser_would() {
    for (given, written) in [
        ("https://Example.org", "https://example.org/"),
        ("https://example.org:443/game", "https://example.org/game/"),
        ("HTTP://example.org:8080/Game/index.html", "http://example.org:8080/Game/"),
        ("http://[::1]", "http://[::1]/"),
        ("http://[FD00::A]:8044//", "http://[fd00::a]:8044/"),
        ("http://my_pc.local:80/~ann/c++/a%20b", "http://my_pc.local/~ann/c++/a%20b/"),
        ("http://example.org:443", "http://example.org:443/"),
    ] {
        assert_eq!(given.parse::<ServerUrl>().unwrap().to_string(), written);
    }
    for bad in [
        "example.org",
        "ftp://example.org",
        "https://a@example.org",
        "http://a/?b",
        "http://a/#b",
        "http://a/(b)",
        "http://[::1",
        "http://a:99999",
        "http://:80",
        "http://a/\u{1b}",
        "",
    ] {
        assert!(bad.parse::<ServerUrl>().is_err(), "{bad}");
    }
}

#[test]
fn a_typed_address_needs_no_scheme() {
    for (typed, meant) in [
        (" example.org/c4 ", "https://example.org/c4/"),
        ("a:80", "http://a/"),
        ("a:443", "https://a/"),
        ("[::1]:8044/c4", "http://[::1]:8044/c4/"),
        ("[::1]", "https://[::1]/"),
        ("10.0.0.2:8044", "http://10.0.0.2:8044/"),
    ] {
        assert_eq!(ServerUrl::typed(typed).unwrap().to_string(), meant);
    }
}

#[test]
fn a_link_is_found_in_a_message() {
    for message in [
        "https://example.org/c4/?game=ab12",
        "\u{feff}Play me: <https://example.org/c4?game=AB12>\r\n",
        "Here (example.org/c4/?utm=x&game=ab12#top), soon",
        "It is at https://example.org/c4/?game=ab12!",
    ] {
        let link: GameLink = message.parse().unwrap();
        assert_eq!(link.to_string(), "https://example.org/c4/?game=ab12");
    }
    assert_eq!(GameLink::find("https://example.org/?moves=44"), None);
    assert!(GameLink::find("https://example.org/?game=").unwrap().is_err());
    assert!("../a".parse::<GameId>().is_err());
}
