// From SAT's catalogues for CFDI 4.0. Their names are official, so they stay in Spanish.

export const TAX_REGIMES = {
  '601': 'General de Ley Personas Morales',
  '603': 'Personas Morales con Fines no Lucrativos',
  '605': 'Sueldos y Salarios e Ingresos Asimilados a Salarios',
  '606': 'Arrendamiento',
  '612': 'Personas Físicas con Actividades Empresariales y Profesionales',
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

export function usesFor(regime: TaxRegime): InvoiceUse[] {
  return regime === '605' || regime === '616' ? ['S01'] : ['G01', 'G03', 'S01']
}
