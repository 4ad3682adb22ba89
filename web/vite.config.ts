import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses, so that the site works from any path.
  base: "./",
  server: { host: "127.0.0.1", fs: { allow: [".", "../puzzles"] } },
  preview: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: { assetsInlineLimit: 0 },
  plugins: [
    VitePWA({
      manifest: {
        name: "Quadrille",
        short_name: "Quadrille",
        description: "Twenty genres of logic puzzle, with hints that explain themselves.",
        theme_color: "#f7f4ed",
        background_color: "#f7f4ed",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,xz,woff2}"],
        // So that the first visit is enough, even if the page is never reloaded.
        clientsClaim: true,
        navigateFallback: null,
      },
    }),
  ],
});
