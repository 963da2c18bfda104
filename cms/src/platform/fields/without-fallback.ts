import { isolateObjectProperty, type GlobalBeforeOperationHook, type GlobalConfig } from 'payload'

const dropFallback: GlobalBeforeOperationHook = ({ args, operation }) => {
  if (operation !== 'update') return args
  const req = isolateObjectProperty(args.req, 'fallbackLocale')
  req.fallbackLocale = null
  return { ...args, req }
}

/**
 * Payload fills what a global's save leaves out from a read with fallback, and so would store one
 * language's text as the other's. Its collections don't do this.
 */
export function savedWithoutFallback(global: GlobalConfig): GlobalConfig {
  const beforeOperation = [dropFallback, ...(global.hooks?.beforeOperation ?? [])]
  return { ...global, hooks: { ...global.hooks, beforeOperation } }
}
