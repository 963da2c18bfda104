const SYSTEM =
  /^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TERM|TZ|LANG|CI|DISPLAY|NO_COLOR|CHROME_PATH|NODE_OPTIONS|(DY)?LD_LIBRARY_PATH|(LC|XDG|FONTCONFIG|PLAYWRIGHT)_\w+)$/

/**
 * Only what programs need in order to run. Builds and tests get this and not the whole environment,
 * so that they can never reach the user's database, mail server or payment accounts.
 */
export function systemEnvironment(environment = process.env): NodeJS.ProcessEnv {
  const kept = Object.entries(environment).filter(([name]) => SYSTEM.test(name))
  return { ...Object.fromEntries(kept), NEXT_TELEMETRY_DISABLED: '1' }
}
