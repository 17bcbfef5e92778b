import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidecar.checks.redaction import Redactor
from sidecar.checks.settings import RedactionSettings
from sidecar.formats.settings import InputSettings
from sidecar.golden.generate.corpus import Corpus
from sidecar.golden.generate.documents import CHUNK_CHARACTERS, split_document

GUIDE = "# Shop\n\n## Returns\n\nYou have 30 days.\n\n## Café\n\nIt opens at nine.\n"


def read(source):
    problems = []
    corpus = Corpus(str(source), InputSettings(), Redactor(RedactionSettings()), problems.append)
    return {passage.id: passage.text for passage in corpus}, problems, corpus.counts


@pytest.mark.parametrize(
    "content",
    [
        b'{"id": "1", "text": "One."}\n{"id": 7, "content": "Two."}\n',
        b'[{"chunk_id": "1", "page_content": "One."}, {"_id": "7", "text": "Two."}]',
        b'{"node": {"id_": "1", "text": "One."}}\n{"ID": "7", "text": "Two."}',
        b"\xef\xbb\xbfID;Text\r\n1;One.\r\n7;Two.\r\n",
        gzip.compress(b"Chunk ID,content\n1,One.\n7,Two.\n"),
    ],
    ids=["lines", "array", "nested", "spreadsheet", "gzip"],
)
def test_chunks_keep_their_own_ids_in_every_form(tmp_path, content):
    (tmp_path / "chunks").write_bytes(content)
    assert read(tmp_path / "chunks")[:2] == ({"1": "One.", "7": "Two."}, [])


def test_a_chunk_without_an_id_is_named_by_its_file_and_text(tmp_path):
    (tmp_path / "kb.jsonl").write_text('{"text": "abc"}\n')
    assert read(tmp_path / "kb.jsonl")[0] == {"kb.jsonl#ba7816bf8f01": "abc"}


def test_each_bad_record_is_named_by_its_line_and_the_rest_are_kept(tmp_path):
    records = [
        {"id": "a", "text": "Fine."},
        {"id": "b", "body": "Under another key."},
        {"id": "a", "text": "The id is taken."},
        {"id": "ann@corp.io", "text": "The id is an address."},
        {"id": "c", "text": "long " * 7000},
        {"id": "d", "text": 5},
        {"id": "a", "text": "Fine."},
    ]
    (tmp_path / "kb.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in records) + "{oops\n")
    chunks, problems, counts = read(tmp_path / "kb.jsonl")
    assert (chunks, counts["unreadable"], counts["copies"]) == ({"a": "Fine."}, 6, 1)
    assert [problem.split(":")[1] for problem in problems] == [*"234568"]
    assert "Found: id, body" in problems[0]
    assert "Chunks are JSON" in problems[-1]
    assert "ann@" not in "".join(problems)


def test_a_folder_gives_its_documents_and_chunk_files_and_counts_the_rest(tmp_path):
    for folder in ("help", ".git"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "guide.md").write_text(GUIDE, "utf-8")
    (tmp_path / "kb.csv").write_text("id,text\nfees,Delivery costs $4.\n")
    (tmp_path / "logo.png").write_bytes(b"\x89PNG")
    (tmp_path / "binary.txt").write_bytes(b"\x01\x02\x03\x04\0\0\0")
    chunks, problems, counts = read(tmp_path)
    assert [name.partition("#")[0] for name in chunks] == ["fees", *["help/guide.md"] * 2]
    assert [*chunks.values()][1] == "# Shop\n\n## Returns\n\nYou have 30 days."
    assert (len(problems), counts["other_files"]) == (1, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_ids_do_not_depend_on_how_a_document_was_saved(tmp_path, encoding):
    (tmp_path / "guide.md").write_text(GUIDE, "utf-8")
    before = read(tmp_path)[0]
    (tmp_path / "guide.md").write_bytes(GUIDE.replace("\n", "\r\n").encode(encoding))
    assert read(tmp_path)[0] == before


def test_an_edit_renames_no_chunk_of_another_section(tmp_path):
    text = GUIDE + "Write to cafe@corp.io.\n"
    (tmp_path / "guide.md").write_text(text, "utf-8")
    before = read(tmp_path)[0].keys()
    (tmp_path / "guide.md").write_text("# News\n\nAsk news@corp.io.\n\n" + text, "utf-8")
    assert before < read(tmp_path)[0].keys()


def test_a_key_longer_than_a_chunk_is_redacted_whole(tmp_path):
    body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n" * 40
    kind = "PRIVATE KEY"
    (tmp_path / "a.txt").write_text(f"Use:\n-----BEGIN {kind}-----\n{body}-----END {kind}-----\n")
    assert [*read(tmp_path)[0].values()] == ["Use:\n<SECRET_1>"]


def test_a_comment_in_a_code_block_is_no_heading():
    text = "# Install\n\n```sh\n# as root\nmake\n```"
    assert [*split_document(f"{text}\n# Run\n\nGo.", is_markdown=True)] == [text, "# Run\n\nGo."]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["# A\n", "\n\n", "```\n", "Go on. " * 90, "字" * 900, " " * 900])))
def test_splitting_loses_nothing_and_bounds_each_chunk(parts):
    text = "".join(parts)
    chunks = [*split_document(text, is_markdown=True)]
    assert "".join("".join(chunks).split()) == "".join(text.split())
    assert all(0 < len(chunk) <= CHUNK_CHARACTERS for chunk in chunks)
