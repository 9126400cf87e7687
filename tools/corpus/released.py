"""The list of every file that a release has frozen, in the form that `sha256sum -c` reads."""

from hashlib import sha256

from tools.environment import ROOT

CORPUS = ROOT / "tests" / "corpus"
LIST = CORPUS / "released.sha256"


def listed() -> dict[str, str]:
    lines = (line.split("  ") for line in LIST.read_text("utf-8").splitlines())
    return {name: digest for digest, name in lines}


def present() -> dict[str, str]:
    files = [*(ROOT / "content" / "editions").glob("*.json"), *CORPUS.rglob("*.json")]
    return {f.relative_to(ROOT).as_posix(): sha256(f.read_bytes()).hexdigest() for f in files}


def list_new_files() -> None:
    """A line that is already there is left alone, whatever has become of its file."""
    lines = (f"{digest}  {name}\n" for name, digest in sorted((present() | listed()).items()))
    LIST.write_text("".join(lines), "utf-8", newline="\n")
