import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { to } from "../addresses";
import { type Settings, changeSettings, settings } from "../storage/settings";
import { Switch } from "./buttons";

const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Quadrille`;
  }, [title]);
}

export function ThemeSwitch(): JSX.Element {
  const choose = (theme: Settings["theme"]): void => changeSettings({ theme });
  return <Switch label="Theme" options={THEMES} value={settings.value.theme} onChange={choose} />;
}

/** Any page that has no board to play on. */
export function Page({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // A screen reader hears of a new page only if the focus moves.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="page">
      <header class="masthead">
        <a class="brand" href={to.home}>
          <img src="icon.svg" alt="" width="28" height="28" />
          Quadrille
        </a>
        <nav aria-label="Site">
          <a href={to.open}>Open</a>
          <a href={to.set}>Set</a>
          <a href={to.inbox}>Verify</a>
          <a href={to.games}>Your games</a>
        </nav>
      </header>
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
      <footer>
        <p>Your puzzles, drafts and games stay in this browser.</p>
        <ThemeSwitch />
      </footer>
    </div>
  );
}

interface FailurePageProps {
  title: string;
  back?: string;
  /** What went wrong. */
  children: ComponentChildren;
}

export function FailurePage({ title, back, children }: FailurePageProps): JSX.Element {
  return (
    <Page title={title}>
      {children}
      <p>
        <a href={back ?? to.home}>Choose another puzzle</a>
      </p>
    </Page>
  );
}

interface BoardHeaderProps {
  title: string;
  detail: string;
  back: { href: string; label: string };
  children?: ComponentChildren;
}

/** The top of a page that has a board. */
export function BoardHeader({ title, detail, back, children }: BoardHeaderProps): JSX.Element {
  useTitle(detail ? `${title}: ${detail}` : title);
  return (
    <header class="bar">
      <a class="button icon" href={back.href} aria-label={back.label} title={back.label}>
        <ArrowLeft size={20} aria-hidden="true" />
      </a>
      <div class="names">
        <h1>{title}</h1>
        <p class="detail" title={detail}>
          {detail}
        </p>
      </div>
      {children}
    </header>
  );
}
