//! A small SVG writer. All text passes through [`escape`], so a name can never become markup.

use std::fmt::{Arguments, Display};

pub(super) const INK: &str = "#1f2933";
pub(super) const FAINT: &str = "#66727f";
pub(super) const GRID: &str = "#dde2e8";
const WALL: &str = "#3e4c59";
pub(super) const PATH: &str = "#2563eb";
pub(super) const START: &str = "#15803d";
pub(super) const GOAL: &str = "#c2410c";

/// Colours that stay apart from each other, for trips, segments and lines in charts.
pub(super) const PALETTE: [&str; 10] = [
    "#2563eb", "#e8590c", "#15803d", "#c026d3", "#0891b2", "#a16207", "#dc2626", "#6d28d9",
    "#65a30d", "#475569",
];

pub(super) const MARGIN: f64 = 24.0;

/// Where the drawing begins, below the title.
pub(super) const TOP: f64 = 76.0;

/// A character's width, as a share of the font size, for making room.
const CHARACTER_WIDTH: f64 = 0.6;

/// Longer than any file's name.
const MAX_TITLE: usize = 256;

/// `text` without the characters that XML cannot hold.
pub(super) fn printable(text: &str) -> String {
    text.replace(
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    )
}

pub(super) fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// `text`, with its middle cut out if it has more than `most` characters.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= most {
        return text.into();
    }
    characters[..most / 2]
        .iter()
        .chain(&['…'])
        .chain(&characters[characters.len() - most / 2..])
        .collect()
}

pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let width = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{2e80}'.. => 1.0,
        _ if character.is_uppercase() => 0.75,
        _ => CHARACTER_WIDTH,
    };
    text.chars().map(width).sum::<f64>() * size
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct SvgPoint {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl SvgPoint {
    pub(super) fn new(x: f64, y: f64) -> SvgPoint {
        SvgPoint { x, y }
    }

    pub(super) fn moved(self, right: f64, down: f64) -> SvgPoint {
        SvgPoint::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// A drawing that grows to hold whatever is put in it.
pub(super) struct Svg {
    title: String,
    body: String,
    extent: SvgPoint,
}

impl Svg {
    pub(super) fn new(title: &str, subtitle: &str) -> Svg {
        let mut svg = Svg {
            title: title.into(),
            body: String::new(),
            extent: SvgPoint::new(0.0, 0.0),
        };
        svg.text(
            SvgPoint::new(MARGIN, 28.0),
            18.0,
            Anchor::Start,
            INK,
            shortened(title, MAX_TITLE),
        );
        svg.text(
            SvgPoint::new(MARGIN, 52.0),
            14.0,
            Anchor::Start,
            FAINT,
            subtitle,
        );
        svg
    }

    pub(super) fn make_room(&mut self, reach: SvgPoint) {
        self.extent = SvgPoint::new(self.extent.x.max(reach.x), self.extent.y.max(reach.y));
    }

    fn add(&mut self, reach: SvgPoint, element: Arguments<'_>) {
        self.make_room(reach);
        self.body += &format!("{element}\n");
    }

    /// The lowest point drawn so far.
    pub(super) fn bottom(&self) -> f64 {
        self.extent.y
    }

    pub(super) fn right(&self) -> f64 {
        self.extent.x
    }

    /// `paint` holds attributes made by this crate, never a user's text.
    pub(super) fn rect(
        &mut self,
        SvgPoint { x, y }: SvgPoint,
        width: f64,
        height: f64,
        paint: &str,
    ) {
        self.add(
            SvgPoint::new(x + width, y + height),
            format_args!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {paint}/>"#
            ),
        );
    }

    pub(super) fn square(&mut self, centre: SvgPoint, side: f64, paint: &str) {
        self.rect(centre.moved(-side / 2.0, -side / 2.0), side, side, paint);
    }

    pub(super) fn circle(&mut self, SvgPoint { x, y }: SvgPoint, radius: f64, paint: &str) {
        self.add(
            SvgPoint::new(x + radius, y + radius),
            format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {paint}/>"#),
        );
    }

    pub(super) fn line(&mut self, points: &[SvgPoint], colour: &str, width: f64) {
        self.polyline(
            points,
            &format!(r#"stroke="{colour}" stroke-width="{width:.1}""#),
        );
    }

    pub(super) fn polyline(&mut self, points: &[SvgPoint], stroke: &str) {
        self.through("polyline", points, &format!(r#"fill="none" {stroke}"#));
    }

    pub(super) fn polygon(&mut self, corners: &[SvgPoint], paint: &str) {
        self.through("polygon", corners, paint);
    }

    fn through(&mut self, element: &str, points: &[SvgPoint], paint: &str) {
        points.iter().for_each(|&point| self.make_room(point));
        let points: Vec<String> = points
            .iter()
            .map(|SvgPoint { x, y }| format!("{x:.1},{y:.1}"))
            .collect();
        self.add(
            self.extent,
            format_args!(r#"<{element} points="{}" {paint}/>"#, points.join(" ")),
        );
    }

    /// An arrowhead halfway from one point to another.
    pub(super) fn arrow(&mut self, from: SvgPoint, to: SvgPoint, size: f64, colour: &str) {
        let (x, y) = ((from.x + to.x) / 2.0, (from.y + to.y) / 2.0);
        let angle = (to.y - from.y).atan2(to.x - from.x).to_degrees();
        let place = format!("translate({x:.1} {y:.1}) rotate({angle:.0}) scale({size:.1})");
        self.add(
            SvgPoint::new(x, y),
            format_args!(r#"<path d="M.9 0L-.7 .85V-.85z" transform="{place}" fill="{colour}"/>"#),
        );
    }

    /// One line of text, centred vertically on `at`.
    pub(super) fn text(
        &mut self,
        at: SvgPoint,
        size: f64,
        anchor: Anchor,
        colour: &str,
        text: impl Display,
    ) {
        let text = text.to_string();
        let (name, share) = [("start", 1.0), ("middle", 0.5), ("end", 0.0)][anchor as usize];
        let SvgPoint { x, y } = at.moved(0.0, 0.35 * size);
        let reach = SvgPoint::new(x + share * text_width(&text, size), y);
        self.add(
            reach,
            format_args!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{name}" fill="{colour}">{}</text>"#,
                escape(&text)
            ),
        );
    }

    /// Centred text, made smaller if it would be wider than `width`.
    pub(super) fn fitted_text(
        &mut self,
        at: SvgPoint,
        size: f64,
        width: f64,
        colour: &str,
        text: impl Display,
    ) {
        let text = text.to_string();
        self.text(
            at,
            size.min(width / text_width(&text, 1.0)),
            Anchor::Middle,
            colour,
            text,
        );
    }

    /// A line of small print below everything else.
    pub(super) fn caption(&mut self, text: &str) {
        self.text(
            SvgPoint::new(MARGIN, self.bottom() + 18.0),
            12.0,
            Anchor::Start,
            FAINT,
            text,
        );
    }

    /// Text below everything else, in lines that are at most `width` wide unless one word is wider.
    pub(super) fn paragraph(&mut self, text: &str, colour: &str, width: f64) {
        const SIZE: f64 = 14.0;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive([' ', ',']) {
            match lines.last_mut() {
                Some(line) if text_width(line, SIZE) + text_width(word, SIZE) <= width => {
                    *line += word
                }
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            let at = SvgPoint::new(MARGIN, self.bottom() + SIZE);
            self.text(at, SIZE, Anchor::Start, colour, line.trim());
        }
    }

    pub(super) fn captions(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.caption(&line));
    }

    pub(super) fn finish(self) -> String {
        let SvgPoint {
            x: width,
            y: height,
        } = self.extent.moved(MARGIN, MARGIN);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="system-ui, Arial, DejaVu Sans, sans-serif" stroke-linejoin="round" stroke-linecap="round" role="img">
<title>{}</title>
<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
"##,
            escape(&self.title),
            self.body
        )
    }
}

/// A colour between two, each as red, green and blue.
pub(super) fn blend(from: [u8; 3], to: [u8; 3], share: f64) -> String {
    let channel = |index: usize| {
        (f64::from(from[index])
            + (f64::from(to[index]) - f64::from(from[index])) * share.clamp(0.0, 1.0)) as u8
    };
    format!("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2))
}

/// The colour of ground that costs `cost` times the usual, or is blocked if it has no cost. Usual
/// ground has no colour.
pub(super) fn ground_colour(cost: Option<f64>) -> Option<String> {
    let Some(cost) = cost else {
        return Some(WALL.into());
    };
    match cost {
        1.0 => None,
        ..1.0 => Some("#dcfce7".into()),
        _ => Some(blend([254, 243, 199], [217, 150, 60], cost.log10() / 1.5)),
    }
}
