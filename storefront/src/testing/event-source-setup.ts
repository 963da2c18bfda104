import { FakeEventSource } from './fake-event-source'

Object.assign(globalThis, { EventSource: FakeEventSource })
