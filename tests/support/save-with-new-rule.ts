import { runCommand } from '../../cms/src/commands/run-command'
import { saveProduct } from '../../cms/src/modules/catalog/products/save-product'
import { checkCatalog } from '../../cms/src/operations/imports/check-catalog'
import { importHere } from '../../cms/src/operations/imports/start-import'

// Registers one more rule, then saves two products alone and two in an import. Prints what it saw.

const mark = process.argv[2]

await runCommand(async (req) => {
  const saved = []
  const rule = {
    async before(_req, drafts) {
      for (const { name, problems } of drafts) {
        if (name.includes('forbidden')) problems.push({ path: 'name', message: 'No' })
      }
    },
    after: async (_req, saves) => void saved.push(...saves.map(({ product }) => product.name.en)),
  }
  req.payload.config.custom.modules.push({ productRules: [rule] })

  await saveProduct(req, { name: { en: `${mark} alone` } })
  const refusal = await saveProduct(req, { name: { en: `${mark} forbidden alone` } }).catch(
    (error) => error.data.errors,
  )

  const file = Buffer.from(`Name,Price\n${mark} forbidden imported,10\n${mark} imported,10`)
  const request = { locale: 'en', updateStock: false, images: false }
  const catalog = await checkCatalog(req, file, request)
  const status = await importHere(req, catalog, request, { onStatus: () => undefined })
  console.log(JSON.stringify({ saved, refusal, status }))
})
