//! Plays random fields with the advisor and with the greedy baseline, side by side.
//!
//! ```text
//! cargo run --release -p quadrille-ondulo --example benchmark [GAMES] [reference|usual|odd]
//! ```
//!
//! `reference` has the modules of the rule sheet and `usual` shuffles their colours. `odd`
//! draws every shape and colour at random, and asks for advice after arbitrary probes too.

use quadrille_ondulo::Colour::{Blue, Red, White, Yellow};
use quadrille_ondulo::{Advice, Advisor, Colour, Field, Knowledge, Module, Port, Shape, Signal};
use std::collections::HashMap;
use std::time::{Duration, Instant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u64 = arguments.next().map_or(Ok(2000), |games| games.parse())?;
    let mix = arguments.next().unwrap_or_else(|| "reference".to_owned());
    let field_of: fn(u64) -> Field = match mix.as_str() {
        "reference" => {
            |seed| Field::random_of(Module::each_shape([White, Yellow, Red, Blue]), seed)
        }
        "usual" => Field::random,
        "odd" => odd_field,
        _ => return Err("the mix is reference, usual or odd".into()),
    };
    let fields: Vec<Field> = (0..games).map(field_of).collect();

    let mut player = Player::default();
    let advised: Vec<f64> = fields.iter().map(|field| player.play(field)).collect();
    println!("{games} games, {mix} modules");
    summarise("advisor", &advised);
    if mix == "odd" {
        fields.iter().for_each(|field| player.wander(field));
    }
    println!("slowest advice {:.3?}, mean {:.3?}", player.slowest, player.mean_time());
    println!("peak memory {}", peak_memory().as_deref().unwrap_or("unknown"));
    if mix != "odd" {
        let mut openings = HashMap::new();
        let greedy: Vec<f64> = fields.iter().map(|field| greedy(field, &mut openings)).collect();
        summarise("greedy", &greedy);
        summarise("saving", &greedy.iter().zip(advised).map(|(g, a)| g - a).collect::<Vec<_>>());
    }
    Ok(())
}

fn odd_field(seed: u64) -> Field {
    // The extremes first: the most fields, the least colour and the most twins.
    let extremes = [[Red, Blue, Yellow, White], [White, White, White, Red], [White; 4]];
    if let Some(colours) = extremes.get(seed as usize % 8) {
        let modules = colours.map(|colour| Module::new(Shape::SmallTriangle, colour));
        return Field::random_of(modules, seed);
    }
    let digits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes().map(usize::from);
    let module =
        |slot: usize| Module::new(Shape::ALL[digits[slot] % 4], Colour::ALL[digits[slot] / 64]);
    Field::random_of(std::array::from_fn(module), seed)
}

/// Follows the advisor. Advice depends on knowledge alone, so each is asked for only once.
#[derive(Default)]
struct Player {
    advice: HashMap<Knowledge, Advice>,
    slowest: Duration,
    total: Duration,
}

impl Player {
    fn play(&mut self, hidden: &Field) -> f64 {
        let mut knowledge = Knowledge::new(hidden.modules());
        let mut cost = 0.0;
        loop {
            match self.advise(&knowledge) {
                Advice::Probe(port) => {
                    knowledge.add_signal(hidden.probe(port));
                    cost += 1.0;
                }
                Advice::Submit(field) if field.same_signals(hidden) => return cost,
                Advice::Submit(field) => {
                    knowledge.add_rejected(field).expect("advice has the game's modules");
                    cost += 2.0;
                }
            }
        }
    }

    /// Asks for advice after each of the least telling probes: those that return.
    fn wander(&mut self, hidden: &Field) {
        let mut knowledge = Knowledge::new(hidden.modules());
        for signal in hidden.signals().into_iter().filter(|signal| signal.is_return()).step_by(2) {
            knowledge.add_signal(signal);
            self.advise(&knowledge);
        }
    }

    fn advise(&mut self, knowledge: &Knowledge) -> Advice {
        *self.advice.entry(knowledge.clone()).or_insert_with(|| {
            let stopwatch = Stopwatch::start();
            let advice = Advisor::new().advise(knowledge).expect("the hidden field fits");
            let time = stopwatch.elapsed();
            self.slowest = self.slowest.max(time);
            self.total += time;
            advice
        })
    }

    fn mean_time(&self) -> Duration {
        self.total / self.advice.len().max(1) as u32
    }
}

/// The cost of always probing the port whose answer has the highest entropy, until one class
/// is left. It is exact, and shares nothing with the advisor but the counting of fields.
fn greedy(hidden: &Field, openings: &mut HashMap<Knowledge, Port>) -> f64 {
    let mut knowledge = Knowledge::new(hidden.modules());
    while knowledge.solutions(2).len() > 1 {
        let port = *openings.entry(knowledge.clone()).or_insert_with(|| most_telling(&knowledge));
        knowledge.add_signal(hidden.probe(port));
    }
    knowledge.signals().len() as f64
}

fn most_telling(knowledge: &Knowledge) -> Port {
    let doubt_left = |outcomes: Vec<(Signal, u64)>| -> f64 {
        outcomes.iter().map(|&(_, fields)| fields as f64 * (fields as f64).log2()).sum()
    };
    let doubts = Port::all().map(|port| (doubt_left(knowledge.outcomes(port)), port));
    doubts.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are ports").1
}

fn summarise(name: &str, costs: &[f64]) {
    let games = costs.len() as f64;
    let mean = costs.iter().sum::<f64>() / games;
    let variance = costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f64>() / (games - 1.0);
    let most = costs.iter().copied().fold(0.0, f64::max);
    println!(
        "{name:8} mean {mean:.3}, standard error {:.3}, most {most}",
        (variance / games).sqrt()
    );
}

/// Measures this thread's processor time where Linux tells it, and otherwise the wall clock.
struct Stopwatch(Instant, Option<Duration>);

impl Stopwatch {
    fn start() -> Self {
        Self(Instant::now(), processor_time())
    }

    fn elapsed(&self) -> Duration {
        processor_time().zip(self.1).map_or_else(|| self.0.elapsed(), |(now, start)| now - start)
    }
}

fn processor_time() -> Option<Duration> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(statistics.split(' ').next()?.parse().ok()?))
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}
