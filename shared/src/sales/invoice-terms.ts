// From SAT's catalogues for CFDI 4.0. Their names are official, so they stay in Spanish.

export const TAX_REGIMES = {
  '601': 'General de Ley Personas Morales',
  '603': 'Personas Morales con Fines no Lucrativos',
  '605': 'Sueldos y Salarios e Ingresos Asimilados a Salarios',
  '606': 'Arrendamiento',
  '607': 'Régimen de Enajenación o Adquisición de Bienes',
  '608': 'Demás ingresos',
  '610': 'Residentes en el Extranjero sin Establecimiento Permanente en México',
  '611': 'Ingresos por Dividendos (socios y accionistas)',
  '612': 'Personas Físicas con Actividades Empresariales y Profesionales',
  '614': 'Ingresos por intereses',
  '615': 'Régimen de los ingresos por obtención de premios',
  '616': 'Sin obligaciones fiscales',
  '620': 'Sociedades Cooperativas de Producción que optan por diferir sus ingresos',
  '621': 'Incorporación Fiscal',
  '622': 'Actividades Agrícolas, Ganaderas, Silvícolas y Pesqueras',
  '623': 'Opcional para Grupos de Sociedades',
  '624': 'Coordinados',
  '625': 'Actividades Empresariales con ingresos a través de Plataformas Tecnológicas',
  '626': 'Régimen Simplificado de Confianza',
} as const
export type TaxRegime = keyof typeof TAX_REGIMES

export const INVOICE_USES = {
  G01: 'Adquisición de mercancías',
  G03: 'Gastos en general',
  S01: 'Sin efectos fiscales',
} as const
export type InvoiceUse = keyof typeof INVOICE_USES

const WITHOUT_DEDUCTIONS: TaxRegime[] = ['605', '607', '608', '610', '611', '614', '615', '616']

export function usesFor(regime: TaxRegime): InvoiceUse[] {
  return WITHOUT_DEDUCTIONS.includes(regime) ? ['S01'] : ['G01', 'G03', 'S01']
}

type Taxpayer = 'company' | 'person'

const OF_COMPANIES: TaxRegime[] = ['601', '603', '620', '622', '623', '624']
const OF_BOTH: TaxRegime[] = ['610', '626']

export function taxpayerOf(rfc: string): Taxpayer {
  return rfc.length === 12 ? 'company' : 'person'
}

export function isRegimeOf(taxpayer: Taxpayer, regime: TaxRegime): boolean {
  return OF_BOTH.includes(regime) || OF_COMPANIES.includes(regime) === (taxpayer === 'company')
}

/** At the end of an order's address, it opens the form that asks for the invoice. */
export const INVOICE_HASH = '#factura'
