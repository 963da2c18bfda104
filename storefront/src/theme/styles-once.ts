import type { SystemContext } from '@chakra-ui/react'
import { css as serialize } from '@emotion/react'

/** Far more than the shop has. It only matters if a style prop is given people's own values. */
const MOST_REMEMBERED = 2000

function remember<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  let value = known.get(key)
  if (value === undefined) {
    if (known.size >= MOST_REMEMBERED) known.clear()
    value = make()
    known.set(key, value)
  }
  return value
}

/**
 * At each render of each element, Chakra compiles its recipe and merges its styles, and Emotion
 * writes and hashes the result. With this system, that is done once for all elements that look alike.
 */
export function withStylesOnce(system: SystemContext): SystemContext {
  type Recipe = ReturnType<SystemContext['cva']>
  type Styles = ReturnType<SystemContext['css']>

  const recipes = new WeakMap<object, Recipe>()
  const resolved = new Map<string, Styles>()
  const properties = new Map<string, boolean>()
  /** A variant's styles are long, so a number stands for them in a key. */
  const variantNumbers = new WeakMap<object, number>()
  let variantCount = 0

  function compile(config: Parameters<SystemContext['cva']>[0]): Recipe {
    const recipe = system.cva(config)
    const variants = new Map<string, Styles>()
    const stylesOf = (props?: Parameters<Recipe>[0]): Styles =>
      remember(variants, JSON.stringify(props), () => {
        const styles = recipe(props)
        variantNumbers.set(styles, ++variantCount)
        return styles
      })
    return Object.assign(stylesOf, recipe)
  }

  function cva(config: Parameters<SystemContext['cva']>[0]): Recipe {
    const recipe = recipes.get(config) ?? compile(config)
    recipes.set(config, recipe)
    return recipe
  }

  function css(...parts: Parameters<SystemContext['css']>): Styles {
    const key = JSON.stringify(parts.map((part) => (part && variantNumbers.get(part)) ?? part))
    // Emotion takes styles that it has already written as they are.
    return remember(resolved, key, () => serialize(system.css(...parts)))
  }

  return {
    ...system,
    cva: cva as SystemContext['cva'],
    css,
    isValidProperty: (name) => remember(properties, name, () => system.isValidProperty(name)),
  }
}
