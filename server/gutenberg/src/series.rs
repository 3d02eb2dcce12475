//! The series that the `get` command offers to download.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// What to type after `get`.
    pub name: &'static str,
    /// Also the name of its folder.
    pub title: &'static str,
    pub author: &'static str,
    /// Project Gutenberg's ebook numbers, in reading order.
    pub ebooks: &'static [u32],
}

pub const SERIES: [Series; 4] = [
    Series {
        name: "anne",
        title: "Anne of Green Gables",
        author: "L. M. Montgomery",
        ebooks: &[45, 47, 51, 544, 5343, 3796],
    },
    Series { name: "austen", title: "Jane Austen", author: "Jane Austen", ebooks: &[161, 1342, 141, 158, 121, 105] },
    Series {
        name: "holmes",
        title: "Sherlock Holmes",
        author: "Arthur Conan Doyle",
        ebooks: &[244, 2097, 1661, 834, 2852, 108, 3289, 2350, 69700],
    },
    Series {
        name: "oz",
        title: "Oz",
        author: "L. Frank Baum",
        ebooks: &[55, 54, 33361, 420, 485, 517, 955, 956, 957, 958, 959, 960, 419, 961],
    },
];

impl Series {
    /// Finds a series by its name or its title, in any letter case.
    pub fn find(wanted: &str) -> Option<Self> {
        SERIES
            .into_iter()
            .find(|series| [series.name, series.title].iter().any(|name| name.eq_ignore_ascii_case(wanted.trim())))
    }
}
