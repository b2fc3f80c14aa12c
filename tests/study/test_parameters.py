from fractions import Fraction

import pytest
import yaml
from nbformat.v4 import new_code_cell, new_notebook

from ttrpgprob._paths import shipped_root
from ttrpgprob._runner import notebooks, parameters
from ttrpgprob.study import InputError, expect, read_monsters


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", {}),
        ("a=7 b=-2", {"a": "7", "b": "-2"}),
        ("a = 7   b=[1, 2]", {"a": "7", "b": "[1, 2]"}),
        ("file=my monsters.csv a=1", {"file": "my monsters.csv", "a": "1"}),
        ("file=Tom's beasts.csv a=Ann's", {"file": "Tom's beasts.csv", "a": "Ann's"}),
        ("file='x y=z.csv' a=1", {"file": "'x y=z.csv'", "a": "1"}),
        ("dice=6d6cs>=5 t=2", {"dice": "6d6cs>=5", "t": "2"}),
        ("a=7, b=[12,15]", {"a": "7", "b": "[12,15]"}),
        ("a=7,b=1,2;c-d=3;", {"a": "7", "b": "1,2", "c_d": "3"}),
        ("dice=2d6, d6cs=6 count=2 x=1", {"dice": "2d6, d6cs=6", "count": "2", "x": "1"}),
        ("dice=6d6 cs>=5 df=1 d20=2", {"dice": "6d6 cs>=5 df=1", "d20": "2"}),
        ("monster=Adult Red Dragon attack_bonus=7", {"monster": "Adult Red Dragon", "attack_bonus": "7"}),
    ],
)
def test_pairs(text, expected):
    assert parameters.read([text]) == expected
    if "'x" not in text:  # As a shell hands it over when it is not quoted.
        assert parameters.read(text.split()) == expected


def test_a_file_after_pairs_is_not_a_part_of_the_last_value(tmp_path):
    (tmp_path / "mine").write_text("a: 2")
    assert parameters.read(["a=1", "b=3", str(tmp_path / "mine")]) == {"a": "2", "b": "3"}
    with pytest.raises(InputError, match="nor a YAML file that exists"):
        parameters.read(["a=1", str(tmp_path / "missing.yml")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_yaml_file_and_then_pairs(tmp_path, encoding):
    path = tmp_path / "my numbers.yml"
    path.write_text("a: 010\r\nb:\r\n  - 1\r\n  - 2\r\nc:\xa03\r\n", encoding)
    assert parameters.read([f"{path} c=4"]) == {"a": "010", "b": ["1", "2"], "c": "4"}


@pytest.mark.parametrize(
    ("content", "why"),
    [("a: [1", "not valid YAML"), ("a=1", "must hold lines such as"), ("", "must hold lines")],
)
def test_a_bad_yaml_file(tmp_path, content, why):
    (tmp_path / "p.yml").write_text(content)
    with pytest.raises(InputError, match=why) as caught:
        parameters.read([str(tmp_path / "p.yml")])
    assert "\n" not in str(caught.value)


def test_quoted_rolls_in_yaml_are_read_by_yaml(tmp_path):
    (tmp_path / "p.yml").write_text('dice: ["max(d4, d6)", "2\\xd7d6"]\nmore: [d4,\n  d6]')
    assert parameters.read([str(tmp_path / "p.yml")]) == {
        "dice": ["max(d4, d6)", "2×d6"],
        "more": ["d4", "d6"],
    }


def test_text_that_is_neither():
    with pytest.raises(InputError, match="'attack_bonus 7' is neither name=value nor a YAML file"):
        parameters.read(["attack_bonus 7"])


@pytest.mark.parametrize(
    "value",
    [
        [1, 2, 3],
        (1, 2, 3),
        range(1, 4),
        "1,2,3",
        "[1, 2, 3,]",
        "1..3",
        "'1, 2..3'",
        "1 2 3",
        "(1,2,3)",
        "(1 2 3)",
        "[1 2, 3]",
        "1; 2;3",
        "1 2 .. 3",
        ["1 2", 3.0],
    ],
)
def test_lists_of_numbers(value):
    assert expect.wholes("n", value, 0, 9) == [1, 2, 3]


def test_a_comma_that_may_mark_thousands_gets_a_warning():
    with pytest.warns(UserWarning, match="1,500 is read as two numbers. For one, write 1500"):
        assert expect.wholes("n", "1,500", 0, 2000) == [1, 500]
    assert expect.wholes("n", "50,100", 0, 100) == expect.wholes("n", "50, 100", 0, 10**6) == [50, 100]


@pytest.mark.parametrize(
    "value",
    ["[max(d8!, d6!), {d4, d6}kh1]", "max(d8!, d6!), {d4, d6}kh1", "['max(d8!, d6!)', \"{d4, d6}kh1\"]"],
)
def test_commas_inside_a_roll_do_not_split_it(value):
    assert expect.each("dice", value, expect.dice, most=8) == ["max(d8!, d6!)", "{d4, d6}kh1"]


def monster(text):
    return expect.choice("monster", text, sorted(read_monsters()["name"]))


def test_every_monster_answers_to_its_own_name_in_any_spelling():
    names = list(read_monsters()["name"])
    typed = (name.upper().replace("-", " ").replace(" ", "_").replace("'", "") for name in names[::7])
    assert [expect.choice("monster", text, names) for text in typed] == names[::7]
    assert monster("will o wisp") == "Will-o'-Wisp"
    assert expect.choice("monster", "ogre", ["Ogre", "ogre"]) == "ogre"


@pytest.mark.parametrize(
    ("number", "typed", "value"),
    [
        *(("07", f"edition={text}", "fourth") for text in ["4th", "4", "4E", "Fourth Edition", "4th ed."]),
        ("07", "edition=1st", "first"),
        ("07", "edition=3rd", "third"),
        ("01", "edition=6e", "sixth"),
        ("10", "game=Flying Circus", "flying_circus"),
        ("10", "game=Powered by the Apocalypse", "pbta"),
        ("13", "systems=Deadlands, Blades in the Dark, dnd", ["Savage Worlds", "Blades", "D&D"]),
        ("13", "systems=(Dungeons and Dragons, sword-chronicle)", ["D&D", "Sword Chronicle"]),
        ("13", "target_chance=62,5 %", "5/8"),
        ("04", "trait_die=1d8", 8),
        ("04", "wild_card=off", False),
        ("03", "attack_bonus=– 2", -2),
        ("03", "armor_classes=12 15 18", [12, 15, 18]),
        ("03", "armor_classes=(12,15)", [12, 15]),
        ("02", "challenge_rating=½", "1/2"),
    ],
)
def test_a_notebook_takes_its_parameters_as_people_type_them(number, typed, value):
    name = notebooks.find(shipped_root(), number)
    notebook = notebooks.load(shipped_root() / f"notebooks/{name}.ipynb")
    values, _ = parameters.check(name, notebook, parameters.read([typed]))
    assert values[typed.partition("=")[0]] == value


@pytest.mark.parametrize("text", ["1½", "1 ½", "1 1/2", "3 / 2", "3⁄2", "150 percent"])
def test_a_mixed_number(text):
    assert expect.fraction("n", text, 0, 9) == Fraction(3, 2)


@pytest.fixture(params=["make", "shell", "yaml", "stored"])
def given(request, tmp_path):
    """Pairs, as they come out of each way in. A stored file is written as a rerun writes it."""

    def through(**pairs):
        text, path = " ".join(f"{name}={value}" for name, value in pairs.items()), tmp_path / "p.yml"
        if request.param in ("make", "shell"):
            return parameters.read([text] if request.param == "make" else text.split())
        typed = "".join(f"{name}: {value}  # a note\n" for name, value in pairs.items())
        path.write_text(typed if request.param == "yaml" else yaml.safe_dump(pairs), "utf-8")
        return parameters.read([str(path)])

    return through


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("[1d8[cold] + 2, 1d20+3 adv]", ["1d8[cold] + 2", "1d20+3 adv"]),
        ("[1d6[Hunter's mark, fire], 1d4[Bless]]", ["1d6[Hunter's mark, fire]", "1d4[Bless]"]),
        ("[[3d6]]", None),
        ("[[1d8]] + 2[Str]", None),
        ("[[3d6]], [[2d8]]", ["[[3d6]]", "[[2d8]]"]),
        ("[[[3d6]], 2d8]", ["[[3d6]]", "2d8"]),
        ("[[[3d6]]]", ["[[3d6]]"]),
        ("4d10!>=9cs>=8", None),
        ("6d6cs>=5df=1", None),
        ("/r 3d6", None),
        ("9 (2d6 + 2) piercing damage", None),
        ("(d6+1)*(2)", None),
        ("{d8!, d6!}kh1", None),
        ("[d{1,2,4,8}, max(d8!, d6!), 'd4']", ["d{1,2,4,8}", "max(d8!, d6!)", "d4"]),
    ],
)
def test_pasted_dice_come_through_whole(given, text, rolls):
    values = given(dice=text, targets="3")
    assert expect.each("dice", values["dice"], expect.dice, most=8) == (rolls or [text])
    assert values["targets"] == "3"


@pytest.mark.parametrize(("text", "bands"), [("[[7,10],[4,6]]", [[7, 10], [4, 6]]), ("[[7, 10]]", [[7, 10]])])
def test_lists_of_lists(given, text, bands):
    values = given(dice="[2d6+N, Nd6kh1]", sweep="1..4", bands=text)
    assert expect.each("dice", values["dice"], lambda _, roll: roll, most=8) == ["2d6+N", "Nd6kh1"]
    assert expect.wholes("sweep", values["sweep"], 0, 9) == [1, 2, 3, 4]
    assert expect.each("b", values["bands"], lambda *one: expect.wholes(*one, 0, 20), most=8) == bands


@pytest.mark.parametrize(
    "text",
    [
        "1.123456789",
        "-999999999.999999999",
        "0.000000001%",
        "999999999 999999998/999999999",
        "1 1/999999999%",
        "9999999999999999999",
    ],
)
def test_a_number_that_was_accepted_is_accepted_again(text):
    """A rerun checks each value before the kernel starts, and again inside it, as text."""
    number = expect.fraction("n", text, -(10**20), 10**20)
    for again in (number, str(number)):
        assert expect.fraction("n", again, -(10**20), 10**20) == number


@pytest.mark.parametrize("text", ["1/99999999999%", "999999999 1/99999999999"])
def test_a_number_too_long_to_check_again_is_refused_at_once(text):
    with pytest.raises(InputError, match="n must be a number"):
        expect.fraction("n", text, 0, 10**20)


def test_a_notebook_can_read_its_own_defaults():
    assert expect.defaults("15-length-of-a-fight").items() >= {"armor_class": 13, "gun": "2d8!"}.items()


def test_plain_forms():
    assert expect.whole("n", "+7", 0, 9) == 7
    assert expect.wholes("n", 7, 0, 9) == [7]
    assert expect.wholes("n", "[]", 0, 9, least=0) == []
    assert expect.choice("edition", "Third", ["first", "third"]) == "third"
    assert expect.choice("die", "8", [4, 8]) == expect.choice("die", "D8", [4, 8]) == 8
    assert [expect.flag("f", value) for value in (True, "yes", False, "No")] == [True, True, False, False]
    assert {expect.fraction("p", value, 0, 1) for value in ("1/4", 0.25, ".25", "25%")} == {Fraction(1, 4)}
    assert expect.file("f", None) == expect.file("f", "") == ""


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: expect.whole("n", 10, 0, 9), "n must be a whole number from 0 to 9, not '10'"),
        (lambda: expect.whole("n", 1.5, 0, 9), "not '1.5'"),
        (lambda: expect.whole("n", True, 0, 9), "not 'True'"),
        (lambda: expect.wholes("n", "1,x", 0, 9), "each of n must be a whole number from 0 to 9, not 'x'"),
        (lambda: expect.wholes("n", [], 0, 9), "n takes 1 to 40 values, not 0"),
        (lambda: expect.wholes("n", "0..9", 0, 9, most=3), "n takes 1 to 3 values, not 10"),
        (lambda: expect.wholes("n", "5..2", 0, 9), "from 5 to 9, not '2'"),
        (
            lambda: expect.choice("e", "fifth", ["first", "third"]),
            "e must be one of first, third, not 'fifth'",
        ),
        *(
            (lambda text=text: expect.wholes("n", text, 0, 20), "write 12..18")
            for text in ["12-18", "12 – 18", "[3, 12 to 18]", "12...18"]
        ),
        (lambda: expect.wholes("n", "1 000", 0, 2000), "not '1 000'"),
        (lambda: expect.wholes("n", "1,000", 0, 2000), "write '1,000' without its comma"),
        (lambda: expect.wholes("n", ["5", "1", "050"], 0, 2000), "write '1,050' without its comma"),
        (lambda: expect.each("dice", "[d1,000]", expect.dice, most=8), "write 'd1,000' without its comma"),
        (lambda: expect.whole("n", "1.000", 0, 2000), "not '1.000'"),
        (lambda: expect.fraction("p", 50, 0, 1), "for a percentage, write 50%"),
        (lambda: expect.fraction("cr", "0,5", 0, 30), "not '0,5'"),
        *(
            (lambda text=text: expect.choice("n", text, [4, 8, 12, Fraction(1, 2)]), "must be one of 4, 8")
            for text in ["2d8", "-4", "1.2", "1 2", "4%", "?", ""]
        ),
        (lambda: expect.choice("game", "D&D 4e", ["D&D"]), "must be one of D&D"),
        (lambda: expect.choice("m", "ice troll", ["Ice-Troll", "Ice_troll"]), "'Ice-Troll' or 'Ice_troll'?"),
        (lambda: monster("red dragon"), "'Adult Red Dragon' or 'Ancient Red Dragon' or"),
        (lambda: monster("Turtle"), "did you mean 'Dragon Turtle'?"),
        (lambda: monster("Gobblin"), "did you mean 'Goblin'"),
        (lambda: monster("dragon"), " more?"),
        (lambda: monster("Zzyzx"), "such as Aboleth"),
        (lambda: expect.fraction("p", "1/0", 0, 1), "p must be a number from 0 to 1"),
        (lambda: expect.dice("dice", "2d6r1"), "Write '2d6ro1'"),
        (lambda: expect.file("bestiary", "no such.csv"), "there is no 'no such.csv' in"),
    ],
)
def test_refusals_are_one_line_with_the_valid_choices(call, message):
    with pytest.raises(InputError) as caught:
        call()
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_only_what_the_parameters_cell_assigns_is_a_parameter():
    source = "from fractions import Fraction\nlow = 2\nhalves = [str(Fraction(n, low)) for n in (1, 3)]"
    notebook = new_notebook(cells=[new_code_cell(source, metadata={"tags": ["parameters"]})])
    assert parameters.check("30-mine", notebook, {}) == ({"low": 2, "halves": ["1/2", "3/2"]}, [])
