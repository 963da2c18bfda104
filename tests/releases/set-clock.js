// Loaded with --import, this starts a process's clock at CLOCK_STARTS_AT. A recorded shop's unpaid
// orders would otherwise expire as it opens, and its products would no longer be new.
const RealDate = Date
const offset = RealDate.parse(process.env.CLOCK_STARTS_AT) - RealDate.now()
const now = () => RealDate.now() + offset

globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
})
