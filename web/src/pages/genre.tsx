import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";

import { type Genre, type Lesson, rules } from "quadrille/internal";
import { to } from "../addresses";
import { collectionOf } from "../collection";
import type { Previewed } from "../engine/previews";
import { type ReportingJob, useJob } from "../engine/use-job";
import { describeProgress, games } from "../storage/games";
import { Busy } from "../ui/busy";
import { Page } from "../ui/page";
import { Figures, Picture, Tile } from "../ui/picture";
import { Failure } from "../ui/remarks";
import { Legend, RuleList } from "../ui/rules";
import { ScoredChoices, SizeAndLevel } from "./choices";
import { DaysPlayed } from "./games";

export function GenrePage({ genre }: { genre: Genre }): JSX.Element {
  const stated = useMemo(() => rules(genre.id), [genre]);
  return (
    <Page title={genre.name}>
      <div class="columns">
        <section class="card">
          <h2>Play</h2>
          {genre.usual_side ? (
            <SizeAndLevel genre={genre} usualSide={genre.usual_side} />
          ) : (
            <ScoredChoices genre={genre} />
          )}
          <a class="button quiet" href={to.edit(genre.id, {})}>
            Set your own
          </a>
        </section>
        <section>
          <h2>Rules</h2>
          <RuleList rules={stated.rules} />
          <Figures figures={stated.figures} />
        </section>
      </div>
      {genre.has_daily && <DaysPlayed />}
      <Collection genre={genre.id} />
      <Techniques genre={genre.id} />
    </Page>
  );
}

function Collection({ genre }: { genre: string }): JSX.Element | null {
  const job = useCallback<ReportingJob<Previewed[]>>(
    (engine) => collectionOf(genre, engine),
    [genre],
  );
  const { result, error } = useJob(job);
  if (result?.length === 0) return null;
  return (
    <section>
      <h2>Our collection</h2>
      {error !== undefined && <Failure error={error} />}
      <ul class="tiles collection">
        {result?.map(({ address, svg, title, level, name }) => (
          <Tile
            key={name}
            href={address}
            svg={svg}
            title={title ?? name}
            detail={[level, describeProgress(games.load(name))].filter(Boolean).join(" · ")}
          />
        ))}
      </ul>
    </section>
  );
}

function Techniques({ genre }: { genre: string }): JSX.Element | null {
  const job = useCallback<ReportingJob<Lesson[]>>((engine) => engine.techniques(genre), [genre]);
  const { result, error } = useJob(job);
  if (result?.length === 0) return null;
  return (
    <section>
      <h2>Techniques</h2>
      {error === undefined ? (
        !result && <Busy text="Working out the examples…" />
      ) : (
        <Failure error={error} />
      )}
      {result && <Legend />}
      <div class="techniques">
        {result?.map(({ title, level, text, example }) => (
          <article key={title} class="card">
            <h3>
              {title} <span class="tag">{level}</span>
            </h3>
            <p>{text}</p>
            {example && (
              <figure>
                <Picture svg={example.svg} />
                <figcaption>{example.text}</figcaption>
              </figure>
            )}
          </article>
        ))}
      </div>
    </section>
  );
}
