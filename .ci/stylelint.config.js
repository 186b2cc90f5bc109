import { browserslist } from "./browsers.js";

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist,
        allow: {
          // Such as an outline that does not follow rounded corners.
          partialImplementation: true,
          // The plugin takes every align-content for a flex box's. Ours are on grids.
          features: ["properties.align-content.flex_context.start_end"],
        },
      },
    ],
    // The plugin knows no units, no nesting and no alternative text.
    "unit-allowed-list": ["px", "mm", "pt", "em", "rem", "ch", "%", "fr", "vw", "vh", "vmin", "vmax", "dvh", "svh", "deg", "turn", "s", "ms"],
    "max-nesting-depth": 0,
    "declaration-property-value-disallowed-list": { content: [/["')]\s*\/\s*["']/] },
  },
};
