import { once } from 'node:events'
import { connect } from 'node:net'
import type { Settings } from '../settings/read-settings'
import { failure, ok, type Finding } from './finding'

const PORTS: Record<string, number> = { 'smtp:': 587, 'smtps:': 465, 'http:': 80, 'https:': 443 }
const SERVICES = { SMTP_URL: 'Email', S3_ENDPOINT: 'Pictures' }

async function knock(subject: string, variable: string, url: URL): Promise<Finding> {
  const port = Number(url.port || PORTS[url.protocol])
  const address = `${url.hostname}:${port}`
  const socket = connect(port, url.hostname.replace(/^\[|\]$/g, ''))
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(8000) })
    return ok(subject, `${address} takes connections (the credentials were not tried)`)
  } catch {
    return failure(
      subject,
      `${address} can't be reached: check ${variable}, and that no firewall blocks the port.`,
    )
  } finally {
    socket.destroy()
  }
}

/** Connects to each server that the owner named, and sends nothing. */
export function examineServices({ environment }: Settings): Promise<Finding[]> {
  return Promise.all(
    Object.entries(SERVICES).flatMap(([variable, subject]) => {
      const address = environment[variable]
      return address ? knock(subject, variable, new URL(address)) : []
    }),
  )
}
