#!/usr/bin/env node
import "./dist/take-screenshot.js";
