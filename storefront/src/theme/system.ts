import {
  createSystem,
  defaultBaseConfig,
  defineConfig,
  defineTextStyles,
  type SystemConfig,
  type SystemContext,
  type SystemStyleObject,
} from '@chakra-ui/react'
import { withStylesOnce } from './styles-once'
import { breakpoints, semanticTokens, tokens } from './tokens'

const HEADING_FONT = { fontFamily: 'heading', fontWeight: 'heading' }

const heading = (fontSize: string, lineHeight: string): { value: SystemStyleObject } => ({
  value: { ...HEADING_FONT, letterSpacing: '-0.02em', fontSize, lineHeight },
})

const textStyles = defineTextStyles({
  display: heading('clamp(2.375rem, 1.3rem + 4vw, 4.75rem)', '1.04'),
  title: heading('clamp(1.875rem, 1.45rem + 1.7vw, 3rem)', '1.12'),
  heading: heading('clamp(1.375rem, 1.25rem + 0.5vw, 1.625rem)', '1.22'),
  headingFont: { value: HEADING_FONT },
  eyebrow: {
    value: {
      fontSize: 'xs',
      fontWeight: '600',
      letterSpacing: '0.12em',
      textTransform: 'uppercase',
    },
  },
})

const GLOBAL_STYLES: SystemConfig = {
  preflight: true,
  globalCss: {
    html: {
      '--global-font-body': 'fonts.body',
      '--global-font-mono': 'fonts.mono',
      '--global-color-border': 'colors.border',
      color: 'fg',
      bg: 'bg',
      lineHeight: '1.55',
      accentColor: 'fg',
      scrollPaddingTop: '24',
      overflowWrap: 'break-word',
    },
    // Chakra's reset sets it on everything, which would undo an `anywhere` on people's own words.
    'body *': { overflowWrap: 'inherit' },
    'html:has(dialog[open])': { overflow: 'hidden', scrollbarGutter: 'stable' },
    // An iPhone's own makes them wider than their column, and centres their text.
    'input:is([type=date], [type=time])': { appearance: 'none' },
    'input::-webkit-date-and-time-value': { minH: '1.5em', textAlign: 'start' },
    '*::selection': { bg: 'accent.subtle', color: 'fg' },
    '*:focus-visible': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
    '[tabindex="-1"]:focus-visible': { outline: 'none' },
    '*, *::before, *::after, *::backdrop': {
      _motionReduce: { animation: 'none !important', transition: 'none !important' },
    },
  },
}

/** Holds no recipes: each sits beside its component, so a page loads only the ones it shows. */
const themeConfig = defineConfig({
  theme: {
    breakpoints,
    tokens,
    semanticTokens,
    textStyles,
    layerStyles: { panel: { value: { bg: 'bg.panel', borderWidth: '1px', borderRadius: 'lg' } } },
    keyframes: {
      spin: { to: { transform: 'rotate(360deg)' } },
      pulse: { '50%': { opacity: '0.55' } },
      fade: { from: { opacity: '0' } },
      rise: { from: { transform: 'translateY(0.75rem)' } },
      'slide-in': { from: { transform: 'var(--slide-from)' } },
    },
  },
})

function create(): SystemContext {
  if (import.meta.env.SSR) return createSystem(defaultBaseConfig, themeConfig, GLOBAL_STYLES)
  // The page brought the global styles and the tokens' variables, and keeps them.
  return { ...createSystem(defaultBaseConfig, themeConfig), _global: [] }
}

let system: SystemContext | undefined

/** Made in the first render. Along with loading the scripts, it would freeze a phone for longer. */
export function getSystem(): SystemContext {
  system ??= withStylesOnce(create())
  return system
}
