rows, cols = 3, 7
visited = []

def step(square):
    if square in visited or not (1 <= square[0] <= rows and 1 <= square[1] <= cols):
        return False
    visited.append(square)
    print("Visiting", square, "as move", len(visited))
    if len(visited) == rows * cols:
        return True
    r, c = square
    if (step([r + 2, c + 1]) or step([r + 1, c + 2]) or step([r - 1, c + 2]) or step([r - 2, c + 1])
            or step([r - 2, c - 1]) or step([r - 1, c - 2]) or step([r + 1, c - 2]) or step([r + 2, c - 1])):
        return True
    print("No way on from", square)
    visited.remove(square)
    return False

print("Success!" if step([1, 1]) else "Failure")
