import type { JSX } from "preact";

import type { Illustration } from "quadrille/internal";

/** One of the library's pictures, which escapes any text in them. A screen reader passes over it. */
export function Picture({ svg }: { svg: string | undefined }): JSX.Element {
  const markup = { __html: svg?.replace("<svg ", '<svg aria-hidden="true" ') ?? "" };
  return <div class="picture" dangerouslySetInnerHTML={markup} />;
}

export function Figures({ figures }: { figures: Illustration[] }): JSX.Element {
  return (
    <div class="figures">
      {figures.map(({ svg, text }) => (
        <figure key={text}>
          <Picture svg={svg} />
          <figcaption>{text}</figcaption>
        </figure>
      ))}
    </div>
  );
}

interface TileProps {
  href: string;
  svg: string | undefined;
  title: string;
  detail?: string;
}

/** A link with a picture. */
export function Tile({ href, svg, title, detail }: TileProps): JSX.Element {
  return (
    <li>
      <a class="tile" href={href}>
        <Picture svg={svg} />
        <strong>{title}</strong>
        {detail && <span class="detail">{detail}</span>}
      </a>
    </li>
  );
}
