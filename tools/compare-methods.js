#!/usr/bin/env node
import "./dist/compare-methods.js";
