//! States, and tables with a value for each.

/// A state, as a number. Only the rules know what the number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub u32);

impl State {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Past either end of the numbers, this wraps round to a number that no state has.
    #[inline]
    pub fn plus(self, delta: i32) -> Self {
        Self(self.0.wrapping_add_signed(delta))
    }
}

/// How many states share a page of a [`StateMap`].
const PAGE: usize = 1024;

/// A value for each state. It grows a page at a time, so the number of states need not be known in advance.
#[derive(Debug)]
pub struct StateMap<T> {
    pages: Vec<Option<Box<[T; PAGE]>>>,
    initial: T,
}

impl<T: Copy> StateMap<T> {
    /// Every state has the value `initial`.
    pub fn new(initial: T) -> Self {
        Self { pages: Vec::new(), initial }
    }

    #[inline]
    pub fn get(&self, state: State) -> T {
        match self.pages.get(state.index() / PAGE) {
            Some(Some(page)) => page[state.index() % PAGE],
            _ => self.initial,
        }
    }

    /// Gives `state` a new value, and returns its old one.
    #[inline]
    pub fn set(&mut self, state: State, value: T) -> T {
        let page = match self.pages.get_mut(state.index() / PAGE) {
            Some(Some(page)) => page,
            _ => self.add_page(state.index() / PAGE),
        };
        std::mem::replace(&mut page[state.index() % PAGE], value)
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> &mut Box<[T; PAGE]> {
        if self.pages.len() <= number {
            self.pages.resize_with(number + 1, || None);
        }
        self.pages[number].insert(Box::new([self.initial; PAGE]))
    }
}
