import { findCommand, reword, type Command, type Distribution } from './commands/command'
import { describeError, Failure } from './system/failure'
import { isStopping, shutDown, stopOnSignals } from './system/shutdown'

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['start', async () => (await import('./commands/serve')).start],
  ['dev', async () => (await import('./commands/serve')).dev],
  ['test', async () => (await import('./commands/test')).test],
  ['bench', async () => (await import('./commands/bench')).bench],
  ['import', async () => (await import('./commands/import')).importCatalog],
  ['export', async () => (await import('./commands/export')).exportProducts],
  ['backup', async () => (await import('./commands/backup')).backup],
  ['restore', async () => (await import('./commands/restore')).restore],
  ['doctor', async () => (await import('./commands/doctor')).doctor],
  ['user', async () => (await import('./commands/user')).user],
])

const HELP = `Usage: npm run vitrina -- <command>

  start    Set up and serve the shop (npm start)
  dev      Serve it with hot reload (npm run dev)
  test     Run the checks and tests (npm test)
  bench    Measure a throwaway shop's speed (npm run bench)
  import   Add or update products from a spreadsheet, or another shop's export
  export   Write every product to a CSV or XLSX file
  backup   Write the database and pictures to one archive
  restore  Check an archive, and bring a shop back from it
  doctor   Check this machine and the shop's settings
  user     Let a locked-out owner back in

Each command takes --help.`

function asksForHelp(argument: string): boolean {
  return argument === '--help' || argument === '-h'
}

async function dispatch(
  [name = '--help', ...args]: string[],
  distribution?: Distribution,
): Promise<number> {
  if (asksForHelp(name) || name === 'help') {
    console.log(reword(HELP, distribution))
    return 0
  }
  const command = findCommand(name, distribution) ?? (await COMMANDS.get(name)?.())
  if (!command) throw new Failure(`There is no command "${name}".\n\n${HELP}`)
  if (args.some(asksForHelp)) {
    console.log(reword(command.help, distribution))
    return 0
  }
  stopOnSignals({ isServer: command.isServer ?? false })
  return command.run(args, distribution)
}

export async function main(args: string[], distribution?: Distribution): Promise<void> {
  try {
    await shutDown(await dispatch(args, distribution))
  } catch (error) {
    // Stopping makes whatever was under way fail, which is no news to whoever asked for it.
    if (!isStopping()) console.error(reword(describeError(error), distribution))
    await shutDown(1)
  }
}
