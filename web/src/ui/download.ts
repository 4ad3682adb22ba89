const TYPES = {
  toml: "application/toml",
  svg: "image/svg+xml",
  png: "image/png",
  html: "text/html",
};

/** Hands the user a file. */
export function download(name: string, extension: keyof typeof TYPES, ...parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: TYPES[extension] }));
  link.download = `${name}.${extension}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
