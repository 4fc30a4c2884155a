//! The rule about ties, applied to every two lines with no shortcut.

/// A card's ways to win, each as its balls' numbers.
pub type Ways = Vec<Vec<u32>>;

/// Every pair of cards, from 0, with lines that share a ball x and hold no line in the rest of them.
pub fn pairs(cards: &[Ways]) -> Vec<[usize; 2]> {
    let largest = cards.iter().flatten().flatten().max().map_or(0, |&ball| ball as usize);
    let mut by_first: Vec<Vec<&[u32]>> = vec![Vec::new(); largest + 1];
    cards.iter().flatten().for_each(|line| by_first[line[0] as usize].push(line));
    let mut called = vec![false; largest + 1];
    let mut tie_on = |p: &[u32], q: &[u32], last: u32| {
        let balls = [p, q].concat();
        balls.iter().for_each(|&ball| called[ball as usize] = ball != last);
        let is_complete = |line: &&[u32]| line.iter().all(|&ball| called[ball as usize]);
        let is_over = balls.iter().any(|&ball| by_first[ball as usize].iter().any(is_complete));
        balls.iter().for_each(|&ball| called[ball as usize] = false);
        !is_over
    };
    let mut can_tie = |&[a, b]: &[usize; 2]| {
        cards[a].iter().any(|p| {
            cards[b].iter().any(|q| p.iter().any(|last| q.contains(last) && tie_on(p, q, *last)))
        })
    };
    let all = (0..cards.len()).flat_map(|a| (a + 1..cards.len()).map(move |b| [a, b]));
    all.filter(|pair| can_tie(pair)).collect()
}

/// The cards that have won once `calls` are out.
pub fn winners(cards: &[Ways], calls: &[u32]) -> Vec<usize> {
    let is_complete = |line: &Vec<u32>| line.iter().all(|ball| calls.contains(ball));
    (0..cards.len()).filter(|&card| cards[card].iter().any(is_complete)).collect()
}

/// Asserts that the last of `calls` is the first to make a winner, and makes both of `pair` win.
#[track_caller]
pub fn assert_ends_in_tie(cards: &[Ways], calls: &[u32], pair: [usize; 2]) {
    assert!((1..calls.len()).all(|at| !calls[..at].contains(&calls[at])), "{calls:?}");
    assert_eq!(winners(cards, &calls[..calls.len() - 1]), [0; 0], "{calls:?}");
    let winners = winners(cards, calls);
    assert!(pair.iter().all(|card| winners.contains(card)), "{pair:?} in {winners:?}");
}
