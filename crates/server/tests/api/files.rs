use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::json;
use ureq::http::Response;

use crate::Api;

fn fetch(api: &Api, path: &str, header: (&str, &str)) -> Response<Vec<u8>> {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let request = agent.get(format!("http://{}{path}", api.address)).header(header.0, header.1);
    request.call().unwrap().map(|mut body| body.read_to_vec().unwrap())
}

fn invitations_page(api: &Api) -> String {
    api.invitation(json!({"name": "Ann"})).path.replace("/api/games/", "/?game=")
}

#[test]
fn a_file_is_compressed_for_a_client_that_takes_it() {
    let api = Api::start();
    for path in ["/", "/script.js", &invitations_page(&api)] {
        let plain = fetch(&api, path, ("accept-encoding", "identity"));
        for accepted in ["gzip, deflate, br", "br;q=1.0, GZIP;q=0.5"] {
            let answer = fetch(&api, path, ("accept-encoding", accepted));
            assert_eq!(answer.headers()["content-encoding"], "gzip");
            assert_eq!(answer.headers()["vary"], "accept-encoding");
            let mut unpacked = Vec::new();
            GzDecoder::new(&answer.body()[..]).read_to_end(&mut unpacked).unwrap();
            assert_eq!(&unpacked, plain.body());
        }
        for accepted in ["br", "gzip;q=0", "gzip; q=0.000, br"] {
            assert_eq!(fetch(&api, path, ("accept-encoding", accepted)).body(), plain.body());
        }
    }
    assert!(fetch(&api, "/script.js", ("accept-encoding", "gzip")).body().len() < 100);
}

#[test]
fn a_file_is_not_sent_to_a_client_that_has_it() {
    let api = Api::start();
    let mut other_tag = r#""none""#.to_owned();
    for path in ["/script.js", "/", &invitations_page(&api)] {
        let first = fetch(&api, path, ("if-none-match", &other_tag));
        assert_eq!(first.status(), 200);
        assert_eq!(first.headers()["cache-control"], "no-cache");
        let tag = first.headers()["etag"].to_str().unwrap();
        for held in [tag, &format!("{other_tag}, {tag}"), tag.trim_start_matches("W/")] {
            let again = fetch(&api, path, ("if-none-match", held));
            assert_eq!((again.status().as_u16(), again.body().len()), (304, 0));
            assert_eq!(again.headers()["etag"], tag);
        }
        other_tag = tag.to_owned();
    }
}
