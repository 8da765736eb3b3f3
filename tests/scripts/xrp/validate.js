// Reads a JSON list of unsigned transactions, and throws at the first that the library faults.
const assert = require("node:assert");
const fs = require("node:fs");
const xrpl = require("xrpl");

let mint;
for (const transaction of JSON.parse(fs.readFileSync(0, "utf8"))) {
  xrpl.validate(transaction);
  assert.deepStrictEqual(xrpl.decode(xrpl.encode(transaction)), transaction);
  if (transaction.TransactionType === "NFTokenMint") {
    mint = transaction;
  } else if (transaction.TransactionType === "NFTokenCreateOffer") {
    const token = xrpl.parseNFTokenID(transaction.NFTokenID);
    assert.deepStrictEqual(
      [token.Issuer, token.Taxon, token.Flags, token.TransferFee],
      [mint.Account, mint.NFTokenTaxon, mint.Flags, mint.TransferFee ?? 0]);
  }
  console.log("valid", transaction.TransactionType, transaction.Sequence);
}
