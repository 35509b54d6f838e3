from dataclasses import dataclass, field

@dataclass(frozen=True)
class Square:
    row: int
    col: int

    def __add__(self, other):
        return Square(self.row + other.row, self.col + other.col)

LEAPS = [Square(a, b) for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))]

@dataclass
class Board:
    size: int
    trail: list = field(default_factory=list)

    def __contains__(self, s):
        return 0 <= s.row < self.size and 0 <= s.col < self.size

    def onward(self, s):
        return [t for leap in LEAPS if (t := s + leap) in self and t not in self.trail]

    def complete(self):
        if len(self.trail) == self.size ** 2:
            return True
        for t in sorted(self.onward(self.trail[-1]), key=lambda t: len(self.onward(t))):
            self.trail.append(t)
            if self.complete():
                return True
            self.trail.pop()
        return False

board = Board(5, [Square(4, 4)])
print(*board.trail if board.complete() else ["Impossible"], sep="\n")
