var N = 5, total = 0, dx = [2,1,-1,-2,-2,-1,1,2], dy = [1,2,2,1,-1,-2,-2,-1];
var seen = [];
for (var i = 0; i < N; i++) { seen[i] = []; for (var j = 0; j < N; j++) seen[i][j] = false; }
function count(x, y, k) {
  if (k === N * N) { total++; return; }
  for (var m = 0; m < 8; m++) {
    var u = x + dx[m], v = y + dy[m];
    if (u >= 0 && v >= 0 && u < N && v < N && !seen[u][v]) {
      seen[u][v] = true;
      count(u, v, k + 1);
      seen[u][v] = false;
    }
  }
}
seen[0][0] = true;
count(0, 0, 1);
console.log("Tours from the corner: " + total);
