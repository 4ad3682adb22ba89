//! The results, as a Markdown table.

use crate::{Record, Run};

pub(crate) struct Row<'a> {
    pub(crate) genre: &'a str,
    pub(crate) records: &'a [Record],
    pub(crate) runs: Vec<Run>,
    pub(crate) peer_runs: Vec<Option<Run>>,
    pub(crate) peak_bytes: u64,
}

#[derive(Default)]
pub(crate) struct Table {
    ratios: Vec<f64>,
    remarks: Vec<String>,
}

impl Table {
    pub(crate) fn start() -> Table {
        println!(
            "| genre | puzzles | compared | ratio | our total, s | peer's total, s | median, ms | 99th, ms | worst, ms | our time-outs | peer's time-outs | peak, MiB |"
        );
        println!("| --- |{}", " ---: |".repeat(11));
        Table::default()
    }

    /// The totals and their ratio cover the puzzles that the peer takes; the rest covers all.
    pub(crate) fn add(&mut self, row: &Row<'_>) {
        let compared: Vec<(&Run, &Run)> = row
            .runs
            .iter()
            .zip(&row.peer_runs)
            .filter_map(|(ours, peers)| Some((ours, peers.as_ref()?)))
            .collect();
        let mut times: Vec<f64> = row.runs.iter().map(|run| run.ms).collect();
        times.sort_by(f64::total_cmp);
        let percentile = |percent: usize| times[(times.len() - 1) * percent / 100];
        let (ours, peers) = compared.iter().fold((0.0, 0.0), |sums, (ours, peers)| {
            (sums.0 + ours.ms / 1e3, sums.1 + peers.ms / 1e3)
        });
        let peer_time_outs = compared.iter().filter(|(_, peers)| peers.verdict.is_none()).count();
        let [comparison, peer_time_outs] = if compared.is_empty() {
            [format!("| | {:.2} |", times.iter().sum::<f64>() / 1e3), String::new()]
        } else {
            self.ratios.push(peers / ours);
            [
                format!("{} | {:.1} | {ours:.2} | {peers:.1}", compared.len(), peers / ours),
                peer_time_outs.to_string(),
            ]
        };
        println!(
            "| {} | {} | {comparison} | {:.2} | {:.1} | {:.0} | {} | {peer_time_outs} | {} |",
            row.genre,
            times.len(),
            percentile(50),
            percentile(99),
            percentile(100),
            row.runs.iter().filter(|run| run.verdict.is_none()).count(),
            row.peak_bytes >> 20,
        );
        for ((record, ours), peers) in row.records.iter().zip(&row.runs).zip(&row.peer_runs) {
            let remark = match (&ours.verdict, peers.as_ref().and_then(|run| run.verdict.as_ref()))
            {
                (None, None) => "we time out, and the peer has no answer either".to_owned(),
                (None, Some(_)) => "we time out, and the peer does not".to_owned(),
                // A recorded time comes with no verdict.
                (Some(ours), Some(peers)) if !peers.is_empty() && ours != peers => {
                    format!("we say {ours}, and the peer says {peers}")
                }
                _ => continue,
            };
            self.remarks.push(format!("- {} {}: {remark}", row.genre, record.id));
        }
    }

    pub(crate) fn finish(self) {
        if !self.ratios.is_empty() {
            let mean =
                self.ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / self.ratios.len() as f64;
            println!("\nGeometric mean of {} ratios: {:.1}", self.ratios.len(), mean.exp());
        }
        self.remarks.iter().for_each(|remark| println!("{remark}"));
    }
}
