//! A student's program for `cses-1193`. It tries its moves in another order than gridwave, and so prints other paths.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.lines().skip(1).collect();
    let width = rows[0].len() as isize + 1;
    let wall = "#".repeat(width as usize);
    let board = format!("{wall}#{}#{wall}", rows.join("#")).into_bytes();
    let find = |symbol: u8| board.iter().position(|&cell| cell == symbol).unwrap();
    let mut came = vec![None; board.len()];
    let mut queue = std::collections::VecDeque::from([find(b'A')]);
    while let Some(here) = queue.pop_front() {
        for (letter, step) in [('R', 1), ('L', -1), ('D', width), ('U', -width)] {
            let next = here.wrapping_add_signed(step);
            if b".B".contains(&board[next]) && came[next].is_none() {
                came[next] = Some((letter, here));
                queue.push_back(next);
            }
        }
    }
    let back = std::iter::successors(came[find(b'B')], |&(_, before)| came[before]);
    let path: String = back.map(|(letter, _)| letter).collect::<Vec<_>>().into_iter().rev().collect();
    if path.is_empty() { println!("NO") } else { println!("YES\n{}\n{path}", path.len()) }
}
