import { runCommand } from '../../cms/src/commands/run-command'
import { removeDemo } from '../../cms/src/operations/demo/remove-demo'
import { seedDemo } from '../../cms/src/operations/demo/seed-demo'

// Run on a copy of the shop: a removal that is cut short, a start, the removal again, and a start.

const trialOrders = process.argv.slice(2).map(Number)

await runCommand(async (req) => {
  const { payload } = req
  const start = () => seedDemo(payload, () => console.log('seeding'))
  const realDelete = payload.delete.bind(payload)
  let left = 5
  payload.delete = (args) => (left-- > 0 ? realDelete(args) : Promise.reject(new Error('cut')))
  await removeDemo(req, trialOrders).catch((error) => console.log(error.message))

  payload.delete = realDelete
  await start()
  await removeDemo(req, trialOrders)
  await start()
})
