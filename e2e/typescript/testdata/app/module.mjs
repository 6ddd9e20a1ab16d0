// Node finds the named exports of a CommonJS package by reading its text.
import { Shelf, storage } from "@example/depot";

console.log(Shelf.name, storage.Bucket.name);
