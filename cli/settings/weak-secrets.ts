import { MIN_PASSWORD_LENGTH } from '@vitrina/shared/people/password'

/** The secrets that an owner makes up, with the shortest that a public shop takes. */
const SHORTEST = { PAYLOAD_SECRET: 32, MONGODB_PASSWORD: 24, OWNER_PASSWORD: MIN_PASSWORD_LENGTH }

const PLACEHOLDER =
  /changeme|changethis|replaceme|cambiame|example|ejemplo|placeholder|yoursecret|secretkey|payloadsecret|password|contrasena|qwerty/

/** What is left of a text without its runs (aaa, 123, cba) and whatever it has said before. */
function countSurprises(text: string): number {
  return text.split('').filter((_, at) => {
    if (at < 2) return true
    const last = text.charCodeAt(at) - text.charCodeAt(at - 1)
    const before = text.charCodeAt(at - 1) - text.charCodeAt(at - 2)
    const isRun = last === before && Math.abs(last) <= 1
    return !isRun && text.indexOf(text.slice(at - 2, at + 1)) === at - 2
  }).length
}

export function findWeakness(secret: string, shortest: number): string | undefined {
  const letters = secret
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
  if (secret.length < shortest) return `is shorter than ${shortest} characters`
  if (PLACEHOLDER.test(letters)) return "looks like an example's"
  if (countSurprises(secret) < shortest * 0.6) return 'is too repetitive'
  return undefined
}

export function describeWeakSecrets(environment: NodeJS.ProcessEnv): string[] {
  return Object.entries(SHORTEST).flatMap(([name, shortest]) => {
    const secret = environment[name]
    const weakness = secret && findWeakness(secret, shortest)
    if (!weakness) return []
    return `${name} ${weakness}, and this shop is public: make another with openssl rand -hex 32.`
  })
}
