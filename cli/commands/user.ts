import { text } from 'node:stream/consumers'
import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import {
  isAcceptablePassword,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
} from '@vitrina/shared/people/password'
import {
  userResultSchema,
  type UserRequest,
  type UserResult,
} from '@vitrina/shared/people/user-command'
import { loadSettings } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms, requireShop } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { readArguments } from '../system/read-arguments'
import type { Command } from './command'

const OPTIONS = {
  password: { type: 'boolean' },
  'password-stdin': { type: 'boolean' },
  'totp-off': { type: 'boolean' },
  owner: { type: 'boolean' },
} as const

function readEmail([typed, ...others]: string[]): string {
  const email = emailSchema.safeParse(typed).data
  if (email && others.length === 0) return email
  throw new Failure('Name one email, as in: npm run vitrina -- user owner@example.com --password')
}

async function readPassword(isPiped: boolean): Promise<string | undefined> {
  const password = isPiped
    ? (await text(process.stdin)).replace(/\r?\n$/, '')
    : process.env.NEW_PASSWORD || undefined
  if (password === undefined || isAcceptablePassword(password)) return password
  throw new Failure(`A password has ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`)
}

function describe({ email, ...asked }: UserRequest, result: UserResult): string {
  const lines = email
    ? [
        asked.owner && `${email} is ${result.isNew ? 'a new' : 'an'} owner.`,
        asked.password && !result.isNew && `${email} has a new password, and is signed out.`,
        asked.twoFactorOff && `Two-step verification is off for ${email}.`,
        result.generated && `Password: ${result.generated}`,
      ]
    : result.members.map(
        (member) =>
          `${member.role.padEnd(12)}${member.email}${member.hasTwoFactor ? ' (TOTP)' : ''}`,
      )
  return lines.filter(Boolean).join('\n')
}

async function changeUser(args: string[]): Promise<number> {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  const request: UserRequest = {
    email: args.length > 0 ? readEmail(positionals) : undefined,
    password: values.password ?? values['password-stdin'],
    twoFactorOff: values['totp-off'],
    owner: values.owner,
  }
  if (request.email && Object.keys(values).length === 0) {
    throw new Failure('Say what to change: --password, --password-stdin, --totp-off or --owner.')
  }
  const NEW_PASSWORD = await readPassword(values['password-stdin'] ?? false)

  const { data, env } = await reachCms(requireShop(loadSettings()))
  const cms = { data, env: { ...env, NEW_PASSWORD } }
  const result = await runCmsCommand(cms, 'user', [JSON.stringify(request)])
  console.log(describe(request, userResultSchema.parse(result)))
  return 0
}

export const user: Command = {
  help: `Usage: npm run vitrina -- user [EMAIL options]

Lets a locked-out person back in. Alone, it lists the team. The shop may be running or not.

  --password         Set a new password: NEW_PASSWORD, or else a generated one, which is printed
  --password-stdin   Set a new password, read from standard input
  --totp-off         Turn off two-step verification
  --owner            Make this person an owner, and create them if need be

A new password ends all of that person's sign-ins.
DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: changeUser,
}
