/** Hands a saved game to the player as a file that the command line opens. */
export function downloadGame(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  link.download = `${name}.toml`;
  link.click();
  URL.revokeObjectURL(link.href);
}
