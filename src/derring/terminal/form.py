"""The questions that a command asks. What follows the command, between commas, answers them in advance."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from derring.rules import amounts
from derring.table import Refused, inputs, lookup, options
from derring.table.actions import Action
from derring.terminal import reading
from derring.terminal.screen import Option, with_numbers
from derring.terminal.session import Session
from derring.text import find, fold, listed

T = TypeVar("T")
_MOST_ANSWERS = 1000


class Cancelled(Exception):
    pass


class Form:
    """With answers given in advance the form is `quick`, and asks only what has no default."""

    def __init__(self, session: Session, typed: str = "") -> None:
        self.session, self.typed, self.quick = session, typed, bool(typed)
        self._screen = session.screen
        # The answers given in advance that haven't been used yet.
        self.parts = inputs.parts_of(typed)

    def ask(self, question: str, default: object = None) -> str:
        if question:
            self._screen.show(question)
        while fold(answer := self._screen.ask(default)) in ("help", "?"):
            self._screen.show('Answer the question, or type "cancel" to back out.', "dim")
        if reading.is_quit(answer):
            raise EOFError
        if fold(answer) == "cancel" or (not answer and default is None):
            raise Cancelled
        return answer or str(default)

    def until(self, question: str, read: Callable[[str], T], default: object = None) -> T:
        """Ask until `read` takes the answer."""
        while True:
            try:
                return read(self.ask(question, default))
            except Refused as refusal:
                self._screen.problem(f'{refusal} To back out, type "cancel".')
                question = ""

    def take(self, read: Callable[[str], T | None]) -> list[T]:
        """Every answer given in advance that `read` makes something of."""
        if len(self.parts) > _MOST_ANSWERS:
            raise Refused(f"A command takes at most {_MOST_ANSWERS:,} answers.")
        found = [(part, read(part)) for part in self.parts]
        self.parts = [part for part, value in found if value is None]
        return [value for _, value in found if value is not None]

    def flag(self, *spellings: str) -> bool:
        return bool(self.take(lambda part: find(part, spellings)))

    def among(self, known: Collection[str]) -> list[str]:
        """Every answer given in advance that is one of these names."""
        return self.take(partial(reading.meant, known=known))

    def marked(self, *labels: str) -> list[str]:
        """Every answer given in advance after a label, as in `remedy willow bark`."""
        return self.take(partial(reading.after, labels=labels))

    def text(self, question: str, default: str | None = None) -> str:
        if self.parts:
            return self.parts.pop(0)
        return default if self.quick and default is not None else self.ask(question, default)

    def rest(self, question: str, default: str | None = "") -> list[str]:
        """All the answers that are left."""
        parts, self.parts = self.parts, []
        if parts or (self.quick and default is not None):
            return parts
        return inputs.parts_of(self.ask(question, default))

    def number(self, question: str, default: int | None = None) -> int:
        if given := self.take(reading.whole):
            return given[-1]
        return default if self.quick and default is not None else self.until(question, _whole, default)

    def pick(
        self,
        question: str,
        answers: Mapping[str, T],
        default: int | None = None,
        asides: Sequence[str] = (),
    ) -> T:
        """One of the answers, by its name or its number. `default` is a number too."""
        labels = list(answers)
        for part in self.parts:
            if (label := reading.meant(part, labels)) is not None:
                self.parts.remove(part)
                return answers[label]
        if len(labels) == 1 or (self.quick and default):
            return answers[labels[(default or 1) - 1]]
        self._screen.show(question)
        self._screen.menu(
            [Option(*each) for each in zip(labels, asides or [""] * len(labels), strict=True)], default
        )
        return answers[self.until("", partial(_option, labels), default)]

    def known(self, question: str, names: Sequence[str], asides: Sequence[str] = ()) -> str:
        """One of the names, asked for even if there is only one."""
        self._screen.show(question)
        self._screen.menu(
            [Option(*each) for each in zip(names, asides or [""] * len(names), strict=True)], None
        )
        return self.until("", partial(_option, names))

    def one_of(self, question: str, known: Sequence[str], none: str) -> str:
        """A name from a list. The table judges one that was given in advance."""
        if not known:
            raise Refused(none)
        if self.parts and not any(reading.meant(part, known) for part in self.parts):
            return self.parts.pop(0)
        return self.pick(question, {name: name for name in known})

    def known_or_new(self, question: str, known: Mapping[str, str], default: str | None = None) -> str:
        """`known` maps each name to what is said of it."""
        if not self.parts and not (self.quick and default is not None):
            self._screen.show(f"{question} {'Pick one, or type a new name.' if known else 'Give it a name.'}")
            self._screen.menu([Option(*each) for each in known.items()], None)
        answer = self.text("", default)
        return reading.listed_name(answer, list(known)) or answer

    def named_heroes(self) -> tuple[int, ...]:
        """Those of the answers given in advance that are nothing but heroes."""
        return tuple(
            hero for named in self.take(partial(reading.heroes, self.session.state)) for hero in named
        )

    def aimed_at(self, known: Collection[str] = (), link: str = "for") -> tuple[int, ...]:
        """The heroes named, even with no comma, as in `give Ana rope`. A `known` name is kept whole.

        So is `letter from Ana, Bo`, unless the list of heroes runs on: after the command's own `link`, as in
        `rope to Ana, Bo`, or up to an "and" or an amount, as in `Ana, Bo and Cy rope` or `Ana, Bo 2 ropes`.
        """
        state, named = self.session.state, self.named_heroes()
        aimed: list[int] = []
        for place, part in enumerate(self.parts):
            rest, *whom = [part] if reading.meant(part, known) else reading.heroes_apart(state, part)
            heroes = reading.heroes(state, whom[0]) if whom else None
            if not heroes:
                continue
            ends_a_list = part.startswith(whom[0]) and (len(heroes) > 1 or amounts.split(rest)[0] is not None)
            runs_on = ends_a_list or reading.after(whom[0], [link])
            if named and not runs_on:
                continue
            if aimed and set(aimed) != set(heroes):
                raise Refused(f"Those are for different {state.words.heroes}, so type a command for each.")
            self.parts[place], aimed = rest, heroes
        return (*aimed, *named)

    def heroes(self, question: str, default: str | None = "everyone") -> tuple[int, ...]:
        """Empty for the default."""
        state = self.session.state
        named = self.named_heroes()
        if named or len(state.heroes) < 2 or (self.quick and default):
            return named
        question = f"{question} ({with_numbers([hero.name for hero in state.heroes])})"
        return self.until(question, lambda answer: () if answer == default else self._heroes(answer), default)

    def _heroes(self, answer: str) -> tuple[int, ...]:
        """By their names or their numbers."""
        state, found = self.session.state, list[int]()
        for piece in (
            answer.replace(",", " ").split() if reading.is_faces(answer) else inputs.parts_of(answer)
        ):
            number = reading.numbered(piece, len(state.heroes))
            found += [number - 1] if number else reading.heroes(state, piece) or [lookup.hero(state, piece)]
        return tuple(found)

    def hero(self, question: str, among: Sequence[int]) -> int:
        """The first that is named. A later name is the answer to something else."""
        for part in self.parts:
            if first := reading.heroes(self.session.state, part):
                self.parts.remove(part)
                return first[0]
        if named := self.aimed_at():
            return named[0]
        return self.pick(question, {self.session.seat.name(hero): hero for hero in among})

    def traits(self, question: str, default: str | None) -> list[str]:
        """All the answers that are left, as traits. They need not be ones that anybody has."""
        state = self.session.state
        parts = self.rest(f"{question} ({with_numbers(options.trait_names(state))})", default)
        return [trait for part in parts for trait in reading.traits(state, part) or [part]]

    def finish(self) -> None:
        """Nothing that was typed is ever ignored."""
        if self.parts:
            raise Refused(f"""I don't know what to do with {listed(f'"{part}"' for part in self.parts)}.""")

    def do(self, action: Action) -> None:
        self.finish()
        self.session.do(action)


def _whole(answer: str) -> int:
    if (value := reading.whole(answer)) is None:
        raise Refused("Type a whole number.")
    return value


def _option(labels: Sequence[str], answer: str) -> str:
    found = reading.listed_name(answer, labels) or reading.begun(answer, labels)
    return found or lookup.known(answer, labels, "option")
