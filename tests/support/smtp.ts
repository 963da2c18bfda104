import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

export const SMTP_LOGIN = { username: 'hola@tienda.example', password: 'p@ss/word:1' }

/** A real mail server on loopback. It refuses `refused…@`, and says nothing to `mail.stalled`. */
export function mailServer(port: number, tls?: { key: string; cert: string; secure: boolean }) {
  let server: SMTPServer
  const mail = {
    url: `smtp://${encodeURIComponent(SMTP_LOGIN.username)}:${encodeURIComponent(SMTP_LOGIN.password)}@127.0.0.1:${port}`,
    received: [],
    stalled: new Set<string>(),
    /** The code with which it answers an address. */
    refusals: new Map<string, number>(),
    asked: [] as string[],
    connections: 0,
    password: SMTP_LOGIN.password,
    to: (address) => mail.received.filter(({ recipients }) => recipients.includes(address)),
    stop: () => new Promise((resolve) => server.close(resolve)),
    async start() {
      server = new SMTPServer({
        ...(tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
        disableReverseLookup: true,
        closeTimeout: 50,
        onConnect(_session, done) {
          mail.connections++
          done()
        },
        onAuth({ username, password }, _session, done) {
          const isRight = username === SMTP_LOGIN.username && password === mail.password
          done(isRight ? null : new Error(`Wrong password ${password}`), { user: username })
        },
        onRcptTo({ address }, _session, done) {
          mail.asked.push(address)
          const responseCode = address.startsWith('refused') ? 550 : mail.refusals.get(address)
          if (responseCode) done(Object.assign(new Error('No such mailbox'), { responseCode }))
          else if (!mail.stalled.has(address)) done()
        },
        onData(stream, { envelope, secure }, done) {
          const recipients = envelope.rcptTo.map(({ address }) => address)
          // A message whose sender is killed halfway through was never received.
          simpleParser(stream).then((message) => {
            mail.received.push({ ...message, recipients, secure })
            done()
          }, done)
        },
      })
      // A killed client resets its connection.
      server.on('error', () => {})
      await once(server.listen(port, '127.0.0.1'), 'listening')
    },
  }
  return mail
}
